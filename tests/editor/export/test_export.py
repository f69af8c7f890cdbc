import json
import re
from dataclasses import fields
from xml.etree import ElementTree

import pytest
from jsonschema import validate
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QProgressDialog

from defilade.editor.cli import exporting as cli_exporting
from defilade.editor.export.pictures import checked_scale
from defilade.editor.export.registry import EXPORTERS
from defilade.editor.export.request import Options
from defilade.editor.export.tabletops import ground_picture
from defilade.editor.maps.table.renderer import TableRenderer
from defilade.editor.registry import ui_of
from defilade.editor.widgets import waiting
from defilade.editor.window.file_actions import EXAMPLES
from defilade.scenarios import load, save
from defilade.scenarios.model.errors import ScenarioError
from support import box, hex_scenario, squad, table_scenario, unit
from user import press_button

RIDGE = hex_scenario({"0506": "level 3"}, Blue=[unit("0503", "S", name="Scout")]).replace(name='A <b> & "c"')
FARM = table_scenario(box("building", 4, 4, 8, 8), size=(24, 18), Blue=[squad("Rifles", (12, 9))])


@pytest.fixture(autouse=True)
def no_progress_dialog(monkeypatch):
    """Whether it shows would depend on the computer's speed."""
    monkeypatch.setattr(waiting, "QUIET_MS", 10**9)


@pytest.fixture
def ridge(qapp, tmp_path):
    save(RIDGE, tmp_path / "ridge.yaml")
    return tmp_path / "ridge.yaml"


def hidden_hex_is_shaded(image):
    """Compares 0512, behind the ridge, with 0112 in the open."""
    scale = image.width() / 14.145
    behind, in_the_open = (
        image.pixelColor(round((0.577 + 0.866 * x) * scale), round(11.6 * scale)) for x in (4, 0)
    )
    return behind.lightness() < in_the_open.lightness() - 40


def pick(dialog, title):
    titles = [dialog.formats.item(row).text() for row in range(dialog.formats.count())]
    dialog.formats.setCurrentRow(titles.index(title))


def exporting(title, adjust=lambda fields: None):
    def answer(dialog):
        pick(dialog, title)
        adjust(dialog.fields)
        press_button(dialog, "Export…")

    return answer


def report(dialog):
    dialog.plan()
    dialog.job.wait()
    dialog.preview.job.wait()
    return " ".join(line.row.text for line in dialog.report.lines)


@pytest.mark.parametrize("overlays", [True, False])
def test_a_picture_is_exported_with_or_without_overlays_whatever_the_zoom(user, overlays):
    user.open(RIDGE)
    order = exporting("PNG picture", lambda f: (f.overlays.setChecked(overlays), f.scale.setValue(40)))
    answers = [order] if overlays else [order, "OK"]  # only a bare map comes with a tabletop's grid figures
    images = []
    for name in ("near.png", "far.png"):
        path = user.will_save_as(name)
        with user.answering(*answers):
            user.choose("File", "Export")
        images.append(QImage(str(path)))
        user.key("-", "-")
    assert images[0].height() > 700 if overlays else images[0].height() == 700
    assert images[0] == images[1]
    assert hidden_hex_is_shaded(images[0]) == overlays


@pytest.mark.parametrize("options", [[], ["--unit", "Scout", "--to", "0504"]])
def test_the_command_draws_svg_as_vectors(run, ridge, options):
    svg = ridge.with_suffix(".svg")
    assert run("export", ridge, svg, *options).status == 0
    root = ElementTree.parse(svg).getroot()
    assert (root.findtext("{*}title"), root.findall(".//{*}image")) == ('A <b> & "c"', [])
    renderer = QSvgRenderer(str(svg))
    image = QImage(renderer.viewBox().size() / 2, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    assert hidden_hex_is_shaded(image) == bool(options)


def test_a_picture_of_a_unit_names_its_shades(qapp):
    def key(scenario, name):
        renderer = ui_of(scenario).renderer(scenario)
        assert not renderer.picture().has_legend
        focused = renderer.focused(name, None, None)
        assert focused.picture().has_legend and focused.focus_key().title == name
        return {shade.meaning for shade in focused.focus_key().legend}

    assert key(RIDGE, "Scout") >= {"Can walk, with MP", "Hidden"}
    assert key(FARM, "Rifles") >= {"Advance", "Sprint", "Out of sight"}


def test_an_svg_is_in_real_units(run, ridge, tmp_path):
    def millimetres(*words):
        assert run("export", *words).status == 0
        root = ElementTree.parse(words[1]).getroot()
        return [float(root.get(side).removesuffix("mm")) for side in ("width", "height")]

    save(FARM, tmp_path / "farm.yaml")
    assert millimetres(ridge, tmp_path / "a.svg")[1] == pytest.approx(17.5 * 32.87)
    assert millimetres(ridge, tmp_path / "a.svg", "--hex-size", "2in")[1] == pytest.approx(17.5 * 50.8)
    assert millimetres(tmp_path / "farm.yaml", tmp_path / "b.svg", "--no-markings") == [609.6, 457.2]


@pytest.mark.parametrize("ending", [".png", ".svg"])
def test_a_picture_with_a_legend_gives_no_grid_figures(run, ridge, ending):
    plain, studied = (
        run("export", ridge, ridge.with_suffix(ending), *more) for more in ((), ("--analysis", "exposure"))
    )
    assert (plain.status, studied.status) == (0, 0)
    assert "VASSAL" in plain.out
    assert not re.search("VASSAL|Roll20|Tabletop Simulator|these figures", studied.out)


def test_a_picture_numbers_the_second_counter_with_the_same_letters(qapp, run, tmp_path):
    def shoulders(*names):
        units = [unit(label, "N", name=name) for label, name in zip(("0102", "0302"), names, strict=True)]
        save(hex_scenario(size=(4, 3), Blue=units), file := tmp_path / "pair.yaml")
        png = file.with_suffix(".png")
        assert run("export", file, png, "--scale", 100).status == 0
        return [QImage(str(png)).pixelColor(x + 44, 150 - 28).lightness() < 60 for x in (58, 231)]

    assert shoulders("Hawk One", "Hawk Two") == [False, True]
    assert shoulders("Hawk", "Wasp") == [False, False]


def test_a_png_has_its_dpi_and_says_how_to_line_up_a_grid(run, ridge):
    status, out, _ = run("export", ridge, png := ridge.with_suffix(".png"), "--dpi", 52, "--hex-size", "2 in")
    image = QImage(str(png))
    assert (status, image.height(), round(image.dotsPerMeterX() * 0.0254)) == (0, 1820, 52)
    assert "hex height 104, hex width 90.067, offset 60, 52" in out
    assert "Custom Tile of scale 17.50" in out


@pytest.mark.parametrize(
    ("ending", "words", "status", "said"),
    [
        ("png", ["--scale", 1000], 1, "pixels per hex"),
        ("png", ["--dpi", 1200], 1, "use at most 491 dpi"),  # 18.31 x 22.65 inches
        ("png", ["--side", "Blue", "--public"], 2, "only one of"),
        ("png", ["--format", "foundry"], 2, "end its name with .json"),
        ("foundry", [], 2, "end the name with .json"),
        ("tiled", [], 2, "end the name with .tmx"),
        ("png", ["--scale", 50, "--dpi", 50], 2, "not both"),
        ("png", ["--paper", "a4"], 2, "--paper does not apply"),
        ("pdf", ["--paper", "Leter"], 2, "did you mean 'Letter'"),
        ("pdf", ["--hex-size", "2m"], 2, "from 10 to 150 mm"),
        ("pdf", ["--side", "Bleu"], 1, "did you mean 'Blue'"),
        ("uvtt", [], 1, "cannot hold this kind of map"),
    ],
)
def test_a_wrong_request_is_refused_with_its_cause(run, ridge, ending, words, status, said):
    finished = run("export", ridge, ridge.with_suffix(f".{ending}"), *words)
    assert finished.status == status
    assert said in " ".join(finished.error.replace("│", "").split())
    assert list(ridge.parent.iterdir()) == [ridge]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_exported_json_fits_the_schema_that_the_command_prints(run, tmp_path, example):
    assert run("export", example, tmp_path / "a.json").status == 0
    validate(json.loads((tmp_path / "a.json").read_bytes()), json.loads(run("schema").out))
    assert load(tmp_path / "a.json") == load(example)


@pytest.mark.parametrize("scenario", [RIDGE, FARM], ids=["hexes", "table"])
def test_the_dialog_previews_every_format_with_the_options_of_the_command(user, run, monkeypatch, scenario):
    def browse(dialog):
        for exporter in (each for each in EXPORTERS if each.holds(scenario)):
            pick(dialog, exporter.title)
            shown = {name for name, (_, field) in dialog.fields.rows.items() if field.isVisible()}
            assert shown == set(exporter.options_for(scenario))
            assert "KEPT" in report(dialog) and not dialog.preview.pixmap().isNull()
        assert {*dialog.fields.rows} == {"overlays", *(field.name for field in fields(Options))}
        dialog.reject()

    user.open(scenario)
    with user.answering(browse):
        user.key("Ctrl+Shift+E")
    monkeypatch.setenv("COLUMNS", "200")
    flags = set(re.findall(r"--([a-z-]+)", run("export", "--help").out))
    assert flags >= {field.name.replace("_", "-") for field in fields(Options)}


def test_the_command_names_a_companion_that_it_replaces_and_spares_its_source(run, ridge):
    mms, board = ridge.with_suffix(".mms"), ridge.with_suffix(".board")
    assert f"Wrote {board}" in run("export", ridge, mms).out
    assert f"Replaced {board}" in run("export", ridge, mms).out
    board.write_bytes(source := b'# mine\nsize 1 1\nhex 0101 0 "" ""\n# and so is this\nend\n')
    assert run("export", board, mms, "--force").status == 0
    assert (board.read_bytes(), load(mms).map.size) == (source, (1, 1))


def test_an_export_that_fails_on_one_file_writes_none(run, ridge):
    mms = ridge.with_suffix(".mms")
    mms.write_text("as it was")
    ridge.with_suffix(".board").mkdir()
    status, _, error = run("export", ridge, mms, "--force")
    assert (status, "ridge.board: this is a folder" in error, mms.read_text()) == (1, True, "as it was")
    assert len(list(ridge.parent.iterdir())) == 3


def test_the_window_asks_for_a_megamek_folder_and_saves_the_import_as_a_scenario(user, monkeypatch):
    (boards := user.folder / "MegaMek" / "data" / "boards").mkdir(parents=True)
    save(RIDGE, boards / "ridge.board")
    (mms := user.folder / "raid.mms").write_text(
        "MMSVersion: 2\nname: Raid\nmap: ridge.board\nfactions:\n- name: Blue\n  units:\n  - fullname: Gnat GN-1\n"
    )
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(user.folder / "MegaMek"))

    def names(word, button):
        def answer(box):
            assert word in " ".join(each.text() for each in box.findChildren(QLabel))
            press_button(box, button)

        return answer

    with user.answering(
        names("ridge.board", "Choose Folder…"), names("Gnat GN-1", "Open Without Their Figures")
    ):
        user.open_file(mms)
    saved = user.will_save_as("raid.yaml")
    user.key("Ctrl+S")
    assert load(saved).map.on_sheets(()) == RIDGE.map
    assert mms.read_text().endswith("Gnat GN-1\n")


def test_print_sends_the_pack_to_the_chosen_printer(user, monkeypatch):
    def to_a_file(dialog):
        dialog.printer().setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        dialog.printer().setOutputFileName(str(user.folder / "printed.pdf"))
        return 1

    def order(dialog):
        for part, ticked in dialog.fields.parts.items():
            ticked.setChecked(part in ("set-up", "rosters"))
        assert "FILES" not in report(dialog) and dialog.caption.text().startswith("1 of 2")
        press_button(dialog, "Print…")

    monkeypatch.setattr(QPrintDialog, "exec", to_a_file)
    user.open(RIDGE)
    with user.answering(order):
        user.key("Ctrl+P")
    assert len(re.findall(rb"/Type /Page\b", (user.folder / "printed.pdf").read_bytes())) == 2


def naming(monkeypatch, *paths):
    names = [str(path) for path in paths]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (names.pop(0), ""))


def test_a_name_that_will_not_do_leads_back_to_choosing_one(user, monkeypatch):
    user.open(RIDGE)
    (board := user.folder / "ford.board").write_text("precious")
    naming(monkeypatch, *(user.folder / name for name in ("ford.mms", "nowhere/ford.mms", "other.mms")))
    with user.answering(exporting("MegaMek scenario"), "Choose Another Name", "Choose Another Name", "OK"):
        user.choose("File", "Export")
    assert (board.read_text(), load(user.folder / "other.mms").map) == ("precious", RIDGE.map)


def test_no_export_puts_another_format_in_the_place_of_its_source(user, run, monkeypatch):
    save(RIDGE, source := user.folder / "src.json")
    before = source.read_bytes()
    status, _, error = run("export", source, source, "--format", "foundry")
    assert (status, "the scenario's own file" in error) == (1, True)
    user.open_file(source)
    naming(monkeypatch, source)
    with user.answering(exporting("Foundry VTT scene"), "Cancel"):
        user.choose("File", "Export")
    assert source.read_bytes() == before
    assert f"Replaced {source}" in run("export", source, source).out


def test_no_export_strips_its_own_source(run, tmp_path):
    save(RIDGE, ridge := tmp_path / "ridge.yaml")
    run("export", ridge, source := tmp_path / "own.mms")
    source.write_bytes(text := source.read_bytes() + b"# Mine\n")
    status, _, error = run("export", source, source, "--force")
    assert (status, "not keep all" in error, source.read_bytes()) == (1, True, text)


def test_the_limit_on_pixels_is_exact_in_dpi(qapp):
    picture = ground_picture(TableRenderer(table_scenario(size=(40, 10))))
    assert checked_scale(picture, 1000, inches=0.5) == 500  # 20,000 x 5,000
    assert checked_scale(picture, 333, inches=1.5) == 499.5
    with pytest.raises(ScenarioError, match="at most 333 dpi"):
        checked_scale(picture, 334, inches=1.5)


@pytest.mark.parametrize("title", ["PNG picture", "Print pack"])
def test_cancelling_an_export_leaves_the_old_file(user, monkeypatch, title):
    def cancel():
        if isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
            press_button(dialog, "Cancel")
        elif dialog:
            exporting(title)(dialog)

    monkeypatch.setattr(waiting, "QUIET_MS", 0)
    user.open(RIDGE)
    (path := user.will_save_as(f"old.{'png' if 'PNG' in title else 'pdf'}")).write_text("as it was")
    before, timer = set(user.folder.iterdir()), QTimer(interval=0, timeout=cancel)
    timer.start()
    user.choose("File", "Export")
    timer.stop()
    assert (path.read_text(), set(user.folder.iterdir())) == ("as it was", before)
    assert "cancelled" in user.window.statusBar().currentMessage()


def test_the_bar_fills_once_the_work_says_how_far_it_has_got(user):
    dialog = waiting.ProgressDialog(user.window, "Working…")
    dialog.show_share(0)
    assert dialog.maximum() == 0
    for share in (0.4, 0):
        dialog.show_share(share)
        assert dialog.value() / dialog.maximum() == pytest.approx(0.4, abs=0.001)


def test_a_terminal_is_shown_how_far_an_export_has_got(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    with cli_exporting.percentage() as progress:
        for share in (0, 0.25, 0, 0.5):
            progress(share)
    assert capsys.readouterr().err == " 25%\r 50%\r    \r"


def lurking(*sides):
    places = {"Blue": "0202", "Red": "0404"}
    hidden = {
        side: [unit(at, "S", name=side).replace(hidden=True)] * (side in sides) for side, at in places.items()
    }
    return hex_scenario(size=(5, 5), **hidden)


@pytest.mark.parametrize(("words", "known"), [(["--side", "Blue"], ["Blue"]), (["--public"], [])])
@pytest.mark.parametrize("ending", ["png", "svg"])
def test_a_players_picture_is_as_if_the_secret_units_were_not_there(
    run, qapp, tmp_path, ending, words, known
):
    def drawn(scenario, *words):
        save(scenario, tmp_path / "in.yaml")
        out = tmp_path / f"out.{ending}"
        assert run("export", tmp_path / "in.yaml", out, *words).status == 0
        return out.read_bytes()

    assert (
        drawn(lurking("Blue", "Red"), *words)
        == drawn(lurking(*known), "--game-master")
        != drawn(lurking("Blue", "Red"), "--game-master")
    )


def test_the_dialog_makes_a_picture_for_everyone_without_overlays_or_hidden_units(user):
    def adjust(fields):
        fields.overlays.setChecked(True)

    images = []
    for scenario in (lurking("Blue", "Red"), lurking()):
        user.open(scenario)
        path = user.will_save_as("all.png")
        with user.answering(exporting("PNG picture", adjust), "OK"):
            user.choose("File", "Export")
        images.append(QImage(str(path)))
    assert images[0] == images[1] and not images[0].isNull()


def test_the_dialog_takes_a_typed_dpi_and_remembers_its_options(user):
    def first(dialog):
        pick(dialog, "PNG picture")
        assert report(dialog).startswith("FILES") and "Overlays" not in report(dialog)
        dialog.fields.overlays.setChecked(True)
        assert "Overlays" in report(dialog)
        dialog.fields.dpi.lineEdit().setCursorPosition(3)
        QTest.keyClicks(dialog.fields.dpi, "150\t")
        dialog.fields.dpi.interpretText()
        dialog.fields.markings.setChecked(False)
        dialog.reject()

    def again(dialog):
        pick(dialog, "PNG picture")
        assert dialog.fields.options() == Options(markings=False, dpi=150)
        assert not dialog.fields.overlays.isChecked()
        dialog.reject()

    user.open(RIDGE)
    for answer in (first, again):
        with user.answering(answer):
            user.choose("File", "Export")


def test_an_svg_takes_a_scale_and_gives_advice_that_can_be_followed(run, ridge):
    out = run("export", ridge, svg := ridge.with_suffix(".svg"), "--scale", 400).out
    assert ElementTree.parse(svg).getroot().get("height") == "7000px"
    assert "hex height 400, hex width 346.41" in out
    assert "export a PNG of at most 234 pixels per hex" in out  # 4096 / 17.5


def test_the_dialog_offers_the_true_size_map_and_asks_for_it_each_time(user):
    def tick_the_map(dialog):
        assert "The map at true size" in report(dialog) and not dialog.fields.parts["map"].isChecked()
        dialog.fields.parts["map"].setChecked(True)
        dialog.plan()
        assert "The map at true size (" not in report(dialog)
        dialog.reject()

    user.open(RIDGE)
    for _ in range(2):
        with user.answering(tick_the_map):
            user.key("Ctrl+P")
