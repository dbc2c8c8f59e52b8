"""An effect that starts and is never said to stop."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import content, vocabulary

_STATES = """frozen|stunned|blocked|closed|locked|immune|protected|poisoned|cursed|stuck|trapped|asleep|paralysed|paralyzed|\
invisible|disabled|slowed|silenced|shielded|impassable|flooded|jammed|dazed|blinded|confused|weakened|invulnerable|\
off-limits|banned|barred|suspended|grounded|stranded|safe|hidden|exhausted|injured|wounded|sick|sealed|unavailable"""
# Changes to how the game works, as against things that are done and over.
LASTING = Cue(f"""
    can|may|must not _; no|nobody|none .. may|can; no longer; lose the ability|use; can|may only; can|may _ only
    be|become|get [now] {_STATES}; be|become [now] doubled|halved|tripled|reduced|increased|raised|lowered|reversed|free|worthless
    cost|pay|move|roll|draw|score|earn|produce|sell|yield|worth|deal|take|gain|get|receive|carry .. # .. more|less|fewer|extra|additional
    cost|pay|score|earn|produce|sell|worth|count|move .. double|twice|half|triple|nothing; get|gain|have|give|grant|add|suffer|take .. +|- #
    add|subtract # to|from all|every|each|your|their .. roll|rolls; all|every ... instead of; prices|costs|limit .. rise|fall|drop|increase|go
    skip|miss their|your turns; play with .. hand .. face|revealed; produce|yield no|nothing; stop producing|working|moving""")
STATE = Cue(f"be|become|get [now] {_STATES}")
ONE_OFF = Cue("^ take|gain|get|receive|draw|move|score|earn|roll|pay|deal")
FOR_EVERYONE = Cue(
    "all|every|everyone|everybody|nobody|no|whenever|always|each; rolls|attacks|prices|moves|actions|turns|purchases"
)
HAPPENS = Cue("""
    ^ when|after|once|if|whenever ... roll|draw|reveal|play|land|enter|hit|trigger|activate|use|cast|flip|stop|appear|come|drink|catch|strike|step|move|lose|fail|end|reach|spin
    ^ on a|an; ^ play|discard|spend|pay|use ... to; who ... land|roll|enter|draw|hit|stop|step|lose|fail; hit|caught|struck|bitten by""")
EFFECTS = vocabulary(
    "event effect power ability spell weather hazard curse item potion special card status condition trap omen mishap boost"
)
HOW_LONG = Cue("""
    until|till|while|during|permanently|permanent|forever|temporarily|duration|expire|again; as|so long as; from now|then on; wear off
    this|that|next|same|current|following|one|coming [_] turn|round|phase|action|move|roll|attack|battle|fight|combat|day|season|trick|hand|purchase|time|auction|bid
    rest|remainder|end|start|beginning of; for # [_] turns|rounds|days; for a|the [whole|entire] turn|round|day|game; last|lasts for|until|#
    once per|a|each; your|their|its next; per turn|round; out of the game; each|every turn|round|time""")
STOPS = Cue(
    "until|recover|remove|end|expire|last|discard|cure|heal|free|clear|lift|reopen|wake|thaw|escape; no longer; wear off; stand .. up"
)
ALL_EFFECTS = Cue(
    "effect|effects|event|events|power|powers|ability|abilities|card|cards ... last|apply|stay|remain|expire|end|active ... until|for|at|while|only"
)
STANDING = Cue(
    "^ if|when|unless ... have|has|be|are|is|hold|own|contain ... ,; if|unless|without|except|than|already|same|twice|own; more than"
)


def check(book: Reading) -> Iterator[Finding]:
    general = [each for each in book.rules if ALL_EFFECTS(each.words)][:50]
    done = -1
    for sentence in book.rules:
        if sentence.part in ("setup", "ending", "goal") or sentence.is_question or sentence.at == done:
            continue
        span = _effect(sentence)
        if not span or not (cause := _cause(book, sentence, span)) or _is_timed(book, sentence, span, general):
            continue
        done = sentence.at
        sure = cause == "sure" and (STATE.at(sentence.words, span.start) or FOR_EVERYONE(_main_clause(sentence, span)))
        yield Finding(
            "no-duration",
            "problem" if sure else "hint",
            " ".join(word.low for word in sentence.label) or sentence.quote(span),
            f'Nothing says how long this lasts: "{sentence.quote(Span(span.start, sentence.clause(span.end - 1).end)).rstrip(".")}".',
            "Is that for this turn, this round or the rest of the game?",
            'Add when it stops, such as "until the start of your next turn".',
            sentence.spot(span),
        )


def _main_clause(sentence: Sentence, span: Span) -> list:
    clause = sentence.clause(span.start)
    return sentence.words[clause.start : sentence.clause(span.end - 1).end]


def _effect(sentence: Sentence) -> Span | None:
    for span in LASTING.all(sentence.words):
        clause = _main_clause(sentence, span)
        is_condition = clause[0].low in ("if", "when", "whenever", "unless", "once", "after") or sentence.low(
            span.start - 1
        ) in ("that", "who", "which")
        # "Take 1 extra coin" is done at once. "Everyone takes 1 extra coin whenever they fish" is not.
        lasting = (
            not ONE_OFF(sentence.words[span.start :])
            or FOR_EVERYONE(clause)
            or any(word.low in ("+", "-", "less", "fewer") for word in clause)
        )
        if not is_condition and lasting:
            return span
    return None


def _cause(book: Reading, sentence: Sentence, span: Span) -> str:
    """Whether something sets the effect off ("sure"), may do so ("likely"), or it is simply a rule ("")."""
    if STANDING(sentence.words[span.start :]):
        return ""
    before = [each for each in book.passage_of(sentence)[:20] if sentence.index - 2 <= each.index < sentence.index]
    if HAPPENS(sentence.words[: span.start + 1]):
        return "likely" if sentence.low(0) == "whenever" or STANDING(sentence.words) else "sure"
    if STANDING(sentence.words):
        return ""
    topic = content(sentence.heading) | content(sentence.label)
    if sentence.label and topic & EFFECTS:
        return "sure" if topic & {"event", "weather", "spell", "hazard", "curse"} else "likely"
    if any(HAPPENS(each.words) for each in before[-1:]) or (
        topic & EFFECTS - {"card", "special"} and sentence.low(span.start) not in ("may", "must")
    ):
        return "likely"
    return (
        "likely"
        if sentence.label
        and (
            STATE(sentence.words)
            or FOR_EVERYONE(_main_clause(sentence, span))
            and sentence.low(span.start) not in ("may", "must", "can", "no")
        )
        else ""
    )


def _is_timed(book: Reading, sentence: Sentence, span: Span, general: list[Sentence]) -> bool:
    own = [each for each in book.around(sentence, 1, 2) if each.at == sentence.at]
    if HOW_LONG(sentence.words[sentence.clause(span.start).start :]) or any(
        HOW_LONG(each.words) and not each.words[0].low == "at" or each.index > sentence.index and STOPS(each.words)
        for each in own
    ):
        return True
    topic = content(sentence.heading) | content(sentence.label) | sentence.topic
    if any(
        each.section == sentence.section
        and not each.label
        or content(each.words[:5]) & topic & EFFECTS - {"card"}
        or "effect" in content(each.words[:4])
        and not each.label
        for each in general
    ):
        return True
    state = STATE.at(sentence.words, span.start)
    names = ({sentence.words[state.end - 1].lemma} if state else set()) | (content(sentence.label) - EFFECTS)
    names |= {
        word.lemma
        for word in sentence.words[1 : span.start]
        if word.is_content and len(book.mentioning(word.lemma)) <= 3 and word.is_capital
    }
    elsewhere = (
        each
        for lemma in sorted(names)
        for each in book.mentioning(lemma)[:30]
        if each.at != sentence.at and each.is_rule
    )
    return any(STOPS(each.words) for each in elsewhere)
