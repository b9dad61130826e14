"""The play page's checks are held to the same cases, in its own test_rules.py."""

import json
from pathlib import Path

import pytest

from models.ladder import Rule
from models.validator import first_fault

CASES = json.loads((Path(__file__).parents[1] / "data/validator-cases.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_shared_case(case):
    fault = first_fault(case["ladder"], Rule(case["rule"]), case["words"], case["rows"])
    assert (fault and {"row": fault.row, "code": fault.code}) == case["fault"]


@pytest.mark.parametrize(
    ("ladder", "message"),
    [
        ("cat cog", "step 1: 'cat' to 'cog' changes 2 letters, not one"),
        ("cat cot cut", "step 2: 'cot' to 'cut' changes position 2 again"),
        ("cat cot cat", "step 2: 'cat' is used twice"),
        ("cat cot dot", "position 3 never changes"),
    ],
)
def test_a_fault_names_its_step_and_counts_positions_from_one(ladder, message):
    assert str(first_fault(ladder.split(), Rule.FULL_CHANGE, None)) == message
