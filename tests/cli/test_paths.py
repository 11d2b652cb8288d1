import pytest

from tests.commands import refusal


@pytest.mark.parametrize(
    "command",
    ["replay {}", "terminal --record {}", "serve --port 0 --database {}", "arena casual {}:Bot"],
)
def test_a_link_that_leads_to_itself_is_refused_in_one_line(tmp_path, command):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    assert "symbolic links" in refusal(*command.format(loop).split())
