"""An effect that starts and is never said to stop."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span, any_of
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import VERBS, content, split_words, vocabulary

_STATES = any_of("""
    frozen stunned blocked closed locked immune protected poisoned cursed stuck trapped asleep paralysed paralyzed
    invisible disabled slowed silenced shielded impassable flooded jammed dazed blinded confused weakened invulnerable
    off-limits banned barred suspended grounded stranded exhausted injured wounded sick sealed unavailable shut
    slow dizzy sleepy frightened""")
_YIELDS = "cost|pay|move|roll|draw|score|earn|produce|sell|yield|worth|deal|take|gain|get|receive|carry|gather|have"
# Changes to how the game works, as against instant effects.
STATE = Cue(f"be|become|get [now] {_STATES}; make|leave _ {_STATES}")
# "A cursed player cannot draw" and "Playing it closes a port" need no other cause.
NEEDS_NO_TRIGGER = Cue(
    f"^ [a|an|the] {_STATES} _ can|may|must|do|move|roll; _ closes|freezes|blocks|disables|silences a|an|one"
)
BAN = Cue("""
    can|may|must not _; be not allowed|able; be unable|forbidden; no|nobody|none .. may|can; no longer
    lose the ability|use; can|may only; can|may _ only; stop producing|working|moving; must ... instead
    do not produce|score|work|move|collect|earn|receive|count; be limited to""")
CHANGE = Cue(f"""
    be|become [now] doubled|halved|tripled|reduced|increased|raised|lowered|reversed|free|worthless|wild
    {_YIELDS} .. # .. more|less|fewer|extra|additional; {_YIELDS} an extra|additional; {_YIELDS} only|just #
    # [_] [_] instead of|than #
    cost|pay|score|earn|produce|sell|worth|count|move|yield .. double|twice|half|triple|nothing
    get|gain|have|give|grant|add|suffer|take|at .. +|- #; add|subtract # to|from all|every|each|your|their .. roll
    all|every ... instead of; must|have .. all|every|always|whenever
    prices|costs|limit|speed .. rise|fall|drop|increase|go|double; produce|yield no
    play with .. hand .. face|revealed; reduce|increase ... limit|speed|range|costs|prices; may|can ignore
    {_YIELDS} # _ more|less|fewer; count as; be treated as; be worth; direction|order .. reverse""")
# In a named effect, whatever is said of somebody lasts, unless its verb is one of INSTANT_VERBS.
OF_SOMEBODY = Cue("""
    ^ that|your|their [other] player|opponent|rival|victim|target|team|enemy
    ^ the other|chosen|target|opposing _; ^ [all] [your] opponents|rivals; ^ all other""")
# A rule picks somebody out, and goes on to say what is now true of them.
PICKS_OUT = Cue("""
    choose|pick|name|target|select|point [at|to] a|an|one|another|any; next to a|an|any; on|onto|of another|any""")
THE_ONE_PICKED = Cue("^ that _; ^ they|their; ^ he|she; ^ the chosen|named|target|targeted _")
GOES_ON = Cue("""
    get|gain|earn|score|receive|collect|draw|take no|nothing; when|whenever they|he|she; at a time
    from|to|on|their [_] rolls|attacks|moves|bids""")
_INSTANT = any_of("""
    discard lose draw gain take pay give get move go return swap miss skip receive score steal choose pass reveal show
    roll shuffle put place remove pick name flip turn add collect hand vote win advance announce say tell answer""")
INSTANT_VERBS = Cue(_INSTANT)
DONE_AT_ONCE = Cue("^ take|gain|get|receive|draw|move|score|earn|roll|pay|deal|may|can")
# "Everyone draws 1 extra card" may be done once, there and then.
MAY_BE_ONCE = Cue("draw|take|gain|get|receive|score .. extra|additional|more; your _ be doubled|halved; blocked from")
MODIFIES = vocabulary("+ - less fewer only instead")
FOR_EVERYONE = Cue("all|every|everyone|everybody|nobody|no|whenever|each; rolls|attacks|prices|moves|turns|purchases")

_HAPPEN = any_of("""
    roll draw reveal play land enter hit trigger activate use cast flip stop appear come drink catch strike step move
    lose fail end reach spin buy eat visit pass discard turn fall""")
HAPPENS = Cue(f"""
    ^ when|after|once; ^ if|whenever ... {_HAPPEN}; ^ on a|an; play|discard|spend|pay|use|reveal ... to _
    who ... {_HAPPEN}; hit|caught|struck|bitten by; play|place|put|cast ... on|onto|front .. opponent|player|rival
    choose|pick|name a|an|one|another opponent|player|rival|enemy|foe; ^ choose|pick|target a|an _ within""")
# The player is doing something, and the rule says how. Nothing outlasts it.
WHILE_DOING = Cue("^ when|after|once|if you|they move|roll|play|bid|pass|draw|place|use|buy [_] [_] , you|they")
A_STANDING_RULE = Cue("^ if|when|unless .. have|be|hold|own|contain no|fewer|more|#|a|an|not|in|on|empty|full")
NO_EFFECT = Cue("never; ^ this|that|it be free; no longer [be] replaced|refilled; have [all|both] won|lost $")
WITH_A_PROVISO = Cue("if|unless|without|except|already|same|twice|own|through; more than")
EVENTS = vocabulary("event weather spell hazard curse omen mishap storm disaster news season fate trap")
EFFECTS = EVENTS | vocabulary("effect power ability item potion special card status boost")

_WHILE = "turn|round|phase|action|move|roll|attack|battle|fight|combat|day|season|trick|hand|purchase|time|bid|night"
HOW_LONG = Cue(f"""
    until|till|while|during|permanently|permanent|forever|temporarily|duration|expire|again; as|so long as; wear off
    this|that|next|same|current|following|coming [same|next|whole] {_WHILE}; one turn|round|day|night|time
    for the rest|remainder; for # [_] turns|rounds|days; for a|the [whole|entire] turn|round|day|game; from now|then on
    last for|until|#; once per|a|each; your|their|its next; out of the game; on the turn; at the end|start of""")
IS_TIMED = Cue("until; this turn|round; for the rest of")
STOPS = Cue("""
    until|recover|remove|end|expire|last|cure|heal|free|clear|lift|reopen|wake|thaw|escape|ready; no longer
    wear off; stand .. up; go away; at the start|beginning of""")
ALL_EFFECTS = Cue("""
    effect|event|power|ability|card|weather|it ... last|apply|stay|remain|expire|end|active ... until|for|at|while|only
    in effect|force until|for; apply .. this|that|whole round|turn; be permanent; for the rest of the game""")


def check(book: Book) -> Iterator[Finding]:
    general = [each for each in book.rules if ALL_EFFECTS(each.words) and not _effect(each)][:50]
    done = -1
    for sentence in (each for each in book.rules if each.part not in ("setup", "ending")):
        if sentence.at == done or sentence.is_question or book.is_preamble(sentence):
            continue
        span = _effect(sentence)
        level = _trigger_level(book, sentence, span) if span else None
        if not level and (_targets_a_player(book, sentence) or _is_a_named_state(book, sentence)):
            span, level = span or sentence.clause(0), "hint"
        if span and level and not _has_duration(book, sentence) and not _ends_elsewhere(book, sentence, general):
            done = sentence.at
            subject = " ".join(word.low for word in sentence.label) or sentence.quote(span)
            effect = sentence.quote(sentence.clauses(span)).rstrip(".")
            message = f'Nothing says how long this lasts: "{effect}".'
            question = "Is that for this turn, this round or the rest of the game?"
            fix = 'Add when it stops, such as "until the start of your next turn".'
            yield Finding("no-duration", level, subject, message, question, fix, sentence.spot(span))


def _effect(sentence: Sentence) -> Span | None:
    for span in sorted(span for cue in (STATE, BAN, CHANGE, NEEDS_NO_TRIGGER) for span in cue.all(sentence.words)):
        clause = sentence.within(sentence.clauses(span))
        before = sentence.low(span.start - 1)
        is_condition = clause[0].low == "after" or sentence.in_condition(span.start) or before == "that"
        # "Take 1 extra coin" is done at once. "Everyone takes 1 extra coin whenever they fish" is not.
        is_order = before in ("", ",", ":", "and", "then", "may", "you", "to")
        at_once = is_order and CHANGE.at(sentence.words, span.start) and DONE_AT_ONCE(sentence.after(span.start, 1))
        lasts = FOR_EVERYONE(clause) or any(word.low in MODIFIES for word in clause)
        if not is_condition and (lasts or not at_once):
            return span
    subject = OF_SOMEBODY(sentence.words)
    return subject if subject and _is_named(sentence) and not INSTANT_VERBS(sentence.words) else None


def _targets_a_player(book: Book, sentence: Sentence) -> bool:
    """As in "Pick a ship. That ship cannot fire." """
    words = sentence.words
    if not THE_ONE_PICKED(words) or WITH_A_PROVISO(words):
        return False
    is_picked = any(PICKS_OUT(each.words) for each in book.around(sentence, 2, 0)[:-1] if each.at == sentence.at)
    lasts = _effect(sentence) or GOES_ON(words)
    return bool(lasts or not INSTANT_VERBS(words)) if is_picked else bool(lasts) and _is_named(sentence)


def _is_a_named_state(book: Book, sentence: Sentence) -> bool:
    """In a list of effects where others say how long they last, one that tells nobody to do anything."""
    own = [each for each in book.passage_of(sentence) if not each.is_title]
    if own != [sentence] or len(sentence.words) > 10 or not _is_named(sentence) or WITH_A_PROVISO(sentence.words):
        return False
    said = {word.lemma for word in sentence.words}
    if INSTANT_VERBS(sentence.words) or sentence.words[0].lemma in VERBS or not said & {"you", "your"}:
        return False
    others = (each for each in book.around(sentence, 8, 8) if each.at != sentence.at and _is_named(each))
    return any(IS_TIMED(each.words) for each in others)


def _is_named(sentence: Sentence) -> bool:
    """Whether its passage starts with a short name, as the effects in a list do."""
    marked = (sentence.passage.text[: span.end] for span in sentence.passage.spans[:1] if not span.start)
    name = sentence.label or split_words(next(marked, "")[:200])
    return 0 < len(content(name)) <= 4 and name[0].low not in ("note", "important")


def _trigger_level(book: Book, sentence: Sentence, span: Span) -> Level | None:
    """How sure it is that something starts the effect. If nothing does, it is simply a rule."""
    if WITH_A_PROVISO(sentence.words[span.start :]) or A_STANDING_RULE(sentence.words) or NO_EFFECT(sentence.words):
        return None
    is_ban, clause = BAN.at(sentence.words, span.start), sentence.within(sentence.clauses(span))
    is_wide = FOR_EVERYONE(clause) and not MAY_BE_ONCE(clause)
    is_state = STATE.at(sentence.words, span.start) and not MAY_BE_ONCE(clause)
    if NEEDS_NO_TRIGGER.at(sentence.words, span.start):
        return "hint"
    if HAPPENS(sentence.words[: span.start]):
        is_one_event = sentence.low(0) not in ("whenever", "once") and sentence.topic & set(_HAPPEN.split("|"))
        sure = is_one_event and (is_state or (is_wide and not is_ban))
        return None if is_ban and WHILE_DOING(sentence.words) else "problem" if sure else "hint"
    is_named = _is_named(sentence)
    if is_named and content(sentence.heading) & EVENTS:
        return "problem" if is_state or is_wide else "hint"
    last = book.all_sentences[sentence.index - 1]
    follows = last.at == sentence.at and HAPPENS(last.words) and not (is_ban and sentence.low(0) == "you")
    is_listed = is_named and (content(sentence.heading) & EFFECTS or not is_ban or "only" in sentence.text)
    opens_section = book.all_sentences[max(sentence.index - 2, 0)].section != sentence.section
    under_a_name = opens_section and sentence.title_topic & EVENTS
    return "hint" if follows or is_listed or under_a_name else None


def _has_duration(book: Book, sentence: Sentence) -> bool:
    own = [each for each in book.around(sentence, 1, 2) if each.at == sentence.at]
    # "At the start of your turn, ..." says when it begins.
    said = [each.words[3:] if each.low(0) == "at" and each.index <= sentence.index else each.words for each in own]
    return any(map(HOW_LONG, said)) or any(STOPS(each.words) for each in own if each.index > sentence.index)


def _ends_elsewhere(book: Book, sentence: Sentence, general: list[Sentence]) -> bool:
    """By a rule for all effects of its sort, or by one that says how this one ends."""
    sorts = (sentence.title_topic | sentence.topic) - {"card", "player"}
    for rule in general:
        is_one_card = rule.label and not rule.is_title and not rule.title_topic & EFFECTS - content(rule.heading)
        lead_in = book.all_sentences[rule.index - 1].topic if "effect" in rule.topic else set()
        names_it = (content(rule.words[:5]) | lead_in) & sorts & (EFFECTS | content(sentence.heading))
        is_for_all = rule.low(0) in ("all", "effects", "unless")
        if not is_one_card and (rule.section == sentence.section or names_it or is_for_all):
            return True
    names = content(sentence.label) - EFFECTS if len(sentence.label) <= 5 else set()
    states = {word.lemma for word in sentence.words if word.low in _STATES.split("|")}
    # Half of a name such as "Heavy Cart" is no mention of it.
    mentions = [each for each in book.mentioning_any(names) if names <= each.topic] + book.mentioning_any(states)
    return any(each.is_rule and each is not sentence and STOPS(each.words) for each in mentions)
