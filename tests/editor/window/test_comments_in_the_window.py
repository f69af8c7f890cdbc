"""The window's edits, undo and saving keep a typed file's comments."""

NOTES = """\
# The woods follow the paper map.
defilade: 1
rules: primer
map:
  size: [8, 8]  # half a sheet
  hexes:
    "0303": heavy woods  # do not move
sides:
  - name: Red
    units:
      - {name: Scout, at: "0505"}  # fast
"""


def test_deleting_a_unit_keeps_its_comment_and_undo_puts_it_back(user):
    path = user.folder / "notes.yaml"
    path.write_text(NOTES)
    user.open_file(path)
    user.click("0505")
    user.key("Del", "Ctrl+S")
    head = NOTES.partition("    units:")[0]
    assert path.read_text() == f"{head}    # About Scout (removed): fast\n    units: []\n"
    user.key("Ctrl+Z", "Ctrl+S")
    assert path.read_text() == NOTES
