import pytest
from browser_harness import HURRY, button, settle
from playwright.sync_api import expect

QUIZ = "beanstalk/lesson-quiz-1.html"
STEP = "history.state.trail.at(-1)[0]"


def answer(page, rightly):
    """Returns the step that was answered, and the answer."""
    settle(page)
    step = page.evaluate(STEP)
    given = next(it for it in page.evaluate(f"rulewrightData.steps[{step}].quiz.answers") if it["right"] == rightly)
    page.locator("[data-quiz]").get_by_text(given["label"], exact=True).click()
    settle(page)
    return step, given


def test_what_was_missed_is_explained_and_comes_back_and_a_reload_forgives_nothing(page):
    page.add_init_script(HURRY)
    page.goto(QUIZ)
    count = page.evaluate("rulewrightData.steps.length")
    first_order = page.locator("[data-quiz]").all_inner_texts()
    for number in range(count):
        expect(page.locator("[data-quiz]:is(:focus, .rw-primary)")).to_have_count(0)
        step, given = answer(page, rightly=number > 1)
        expect(page.locator(".rw-say")).to_contain_text(given["why"][0]["text"])
        expect(page.locator(".rw-say")).to_have_attribute("data-right", str(number > 1).lower())
        assert step == number
        button(page, "Next").click()
    page.reload()
    assert page.locator("[data-quiz]").all_inner_texts() == [*first_order[1:], first_order[0]]
    asked = []
    for rightly in (False, True, True):
        asked.append(answer(page, rightly)[0])
        if len(asked) < 3:
            button(page, "Next").click()
    assert asked == [0, 1, 0]
    score = f"You got {count - 2} of {count} at the first try."
    expect(page.locator(".rw-aside")).to_have_text(score)
    page.reload()
    answer(page, rightly=True)
    expect(page.locator(".rw-aside")).to_have_text(score)


@pytest.mark.parametrize("kept", ["{", '{"format": 1, "lessons": {"quiz-1": 7}}'])
def test_a_quiz_that_was_left_half_done_with_no_answers_kept_asks_them_all(page, kept):
    page.add_init_script(HURRY)
    page.goto(QUIZ)
    count = page.evaluate("rulewrightData.steps.length")
    page.goto("beanstalk/lessons.html")
    progress = f'{{"format": 1, "lessons": {{"quiz-1": {{"step": {count - 1}, "done": false}}}}}}'
    for key, value in {"lessons": progress, "quizzes": kept}.items():
        page.evaluate("([key, value]) => { localStorage['rulewright:beanstalk:' + key] = value }", [key, value])
    page.goto(QUIZ)
    asked = [answer(page, rightly=True)[0]]
    while not page.locator("[data-onward]").count():
        button(page, "Next").click()
        asked.append(answer(page, rightly=True)[0])
    assert asked == [count - 1, *range(count - 1)]
