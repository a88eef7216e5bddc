import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen import QuizError
from tests.fuzzing import TARGETS, damaged


@pytest.mark.parametrize("name", TARGETS)
@given(data=st.data())
def test_any_input_gives_a_result_or_a_fault_in_our_own_words(name, data):
    target = TARGETS[name]
    pieces = st.lists(st.sampled_from(target.pieces) | st.text(max_size=3), max_size=12)
    samples = st.randoms(use_true_random=True).map(lambda rng: damaged(target, rng))
    text = data.draw(samples | pieces.map("".join))
    try:
        target.run(text)
    except QuizError as error:
        assert error.faults
        for fault in error.faults:
            assert fault.place
            for theirs in ("Input should", "pydantic", "while scanning", "while parsing"):
                assert theirs not in fault.message
