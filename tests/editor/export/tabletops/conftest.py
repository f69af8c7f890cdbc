import pytest

from defilade.scenarios import save


@pytest.fixture
def export(qapp, run, tmp_path):
    """Runs `defilade export` into a folder of its own, and gives the file and all that was said."""

    def export(scenario, name, *options, status=0):
        out = tmp_path / "out" / name
        out.parent.mkdir(exist_ok=True)
        save(scenario, tmp_path / "source.yaml")
        done = run("export", tmp_path / "source.yaml", out, *options)
        assert done.status == status, done.error
        return out, done.out + done.error

    return export
