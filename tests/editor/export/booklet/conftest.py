import pytest
import yaml

from defilade.scenarios import save


@pytest.fixture
def booklet(qapp, run, tmp_path):
    """Makes one of rounds that are scenarios, or the data of their files. Gives the PDF and what was said."""

    def make(*rounds, options=(), name="event.pdf"):
        files = [tmp_path / f"round-{number}.yaml" for number in range(1, len(rounds) + 1)]
        for file, each in zip(files, rounds, strict=True):
            file.write_text(yaml.safe_dump(each)) if isinstance(each, dict) else save(each, file)
        done = run("booklet", tmp_path / name, *files, *options)
        assert done[0] == 0, done
        return tmp_path / name, done[1] + done[2]

    return make
