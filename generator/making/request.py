"""A request: options that have been checked, with their files read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from generator.declaration import Form
from generator.difficulty.levels import LEVELS, MIXED, parse_range, scores_for
from generator.kinds import DEFAULT_KIND, kind_named
from generator.kinds.kind import STEPS, Kind
from generator.options import OPTIONS, STORED_VALUES, USUAL_COUNT, Options
from generator.provenance import Entries, Provenance, at_lengths, record_of, vocabulary_record
from generator.words.lists import Referee, WordList
from models.ladder import Ladder
from wordlists import builtin


@dataclass(frozen=True)
class Request:
    options: Options
    """Those that name files are spent: what the files held is in the fields below."""
    lengths: tuple[int, ...]
    """Of the start words."""
    vocabulary: WordList
    referee: Referee
    contents: Mapping[str, Entries] = field(default_factory=dict)
    rejected: tuple[Ladder, ...] = ()
    """Ladders that an editor swapped out. Even a run of their words is unwelcome."""
    cover_theme: bool = False
    """Use each theme word once before any twice, even if that takes givens."""

    def but(self, **values: Any) -> "Request":
        """The same with other values of some options. None drops an option."""
        contents = {name: held for name, held in self.contents.items() if name not in values}
        lengths = (values["length"],) if "length" in values else self.lengths
        options = replace(self.options, **values)
        return replace(self, options=options, lengths=lengths, contents=contents)

    @cached_property
    def kind(self) -> Kind:
        return DEFAULT_KIND if self.options.kind is None else kind_named(self.options.kind)

    @property
    def count(self) -> int:
        return self.options.count or USUAL_COUNT

    @property
    def difficulty(self) -> str:
        return self.options.difficulty or MIXED

    @cached_property
    def scores(self) -> range:
        return scores_for(self.difficulty)

    @cached_property
    def are_steps_free(self) -> bool:
        """Whether the steps are ours to choose, to suit the levels that are wanted."""
        return bool(self.kind.usual_steps) and not self.options.steps and len(self.pins) < 2

    @cached_property
    def steps(self) -> range:
        if self.are_steps_free:
            levels = (level for level, held in LEVELS.items() if set(held) & set(self.scores))
            spans = [self.kind.usual_steps[level] for level in levels]
            return range(spans[0][0], spans[-1][1] + 1)
        return parse_range(str(self.options.steps)) or range(2, STEPS.stop)

    @property
    def fewest_rows(self) -> int:
        return 1 + min(self.kind.fixed_steps(length) or self.steps[0] for length in self.lengths)

    @cached_property
    def word_lengths(self) -> list[int]:
        return sorted({n for length in self.lengths for n in self.kind.word_lengths(length)})

    @cached_property
    def pins(self) -> frozenset[str]:
        return frozenset(filter(None, (self.options.start, self.options.end)))

    @cached_property
    def exclude(self) -> frozenset[str]:
        return frozenset(word for (word,) in self.contents.get("exclude", ()))

    @cached_property
    def theme(self) -> frozenset[str]:
        return frozenset(word for (word,) in self.contents.get("theme", ()))

    @property
    def avoid(self) -> tuple[Ladder, ...]:
        return self.contents.get("avoid", ())

    @property
    def blocked(self) -> Mapping[str, str]:
        """English rude words are often plain words elsewhere, so another language is spared."""
        is_screened = self.vocabulary.language.is_screened and not self.options.allow_offensive
        return builtin.blocked() if is_screened else {}

    def provenance(self) -> Provenance:
        """What its set records."""
        lengths = self.word_lengths
        stored: dict[str, Any] = {n: getattr(self.options, n) or None for n in STORED_VALUES}
        stored.update(kind=self.kind.name, length=self.lengths[0], difficulty=self.difficulty)
        used = {name: at_lengths(entries, lengths) for name, entries in self.contents.items()}
        return Provenance(
            self.options.seed,
            Options(**stored),
            vocabulary_record(self.vocabulary, lengths),
            record_of(self.referee.listed, lengths),
            {name: held for name, held in used.items() if held or OPTIONS[name].form is Form.WORDS},
        )
