import pytest

from .states import play_states, walk_states


@pytest.mark.parametrize("states", [play_states, walk_states])
@pytest.mark.parametrize(("scheme", "width"), [("light", 1000), ("dark", 360)])
def test_axe_finds_nothing(visit, tab, axe, states, scheme, width):
    tab.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    try:
        found = [
            (state, violation["id"], node["html"], node["failureSummary"])
            for state, page in enumerate(states(lambda *args: visit(*args, width=width)))
            for violation in axe.run(page).response["violations"]
            for node in violation["nodes"]
        ]
    finally:
        tab.emulate_media(color_scheme="light", reduced_motion="no-preference")
    assert found == []
