"""An assessment's figures as tables for people, and as JSON for programs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mcr_uod.evaluation.assessment import Assessment, Run
from mcr_uod.evaluation.breakdowns import Part
from mcr_uod.evaluation.comparison import SIGNIFICANCE
from mcr_uod.evaluation.matching import classes_of
from mcr_uod.evaluation.metrics import Metrics

_APS = ("AP", "AP50", "AP75")
_PART_NOTES = {
    "size": "COCO AP. Small is under 32x32 pixels of the picture, and large is from 96x96.",
    "occlusion": "COCO AP. Every false alarm counts against each level, so compare the levels by recall.",
    "condition": "COCO AP. Conditions are the data set's tags, or else judged by the picture's brightness.",
}


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


def headline(assessment: Assessment) -> str:
    objects = sum(len(pair.truth) for pair in assessment.runs[0].pairs)
    return f"{assessment.dataset.name}: {len(assessment.dataset.pictures):,} pictures, {objects:,} objects"


def tables(assessment: Assessment) -> list[Table]:
    """Where there are two runs, a cell holds both figures."""
    return [table for table in _tables(assessment) if table.rows]


def _tables(assessment: Assessment) -> Iterator[Table]:
    runs, first = assessment.runs, assessment.runs[0]
    overall = [[run.name, *_cells(_aps(run.metrics))] for run in runs]
    yield Table("Overall", ["", *_APS], overall, f"{first.metrics.evaluator}.")
    if assessment.comparison:
        yield _wilcoxon(assessment)

    counts = Counter(first.classes[k] for pair in first.pairs for k in classes_of(pair.truth))
    both = f"Each cell is {' / '.join(run.name for run in runs)}." if len(runs) > 1 else ""
    by_class = [(r.metrics.ap_by_class, r.metrics.ap50_by_class, r.metrics.ap75_by_class) for r in runs]
    rows = [
        [name, f"{counts[name]:,}", *_cells(*([column[name] for column in columns] for columns in by_class))]
        for name in first.metrics.ap_by_class
    ]
    yield Table("By class", ["Class", "Objects", *_APS], rows, both)

    for by, parts in first.parts.items():
        rows = [
            [name, f"{part.objects:,}", *_cells(*([*_aps(r.parts[by][name]), r.parts[by][name].recall] for r in runs))]
            for name, part in parts.items()
        ]
        yield Table(f"By {by}", [by.capitalize(), "Objects", *_APS, "Recall"], rows, _PART_NOTES[by])

    rows = [[kind, *_cells(*([*_aps(r.degraded[kind]), r.kept(kind)] for r in runs))] for kind in first.degraded]
    yield Table("In simulated conditions", ["Condition", *_APS, "AP50 kept, %"], rows)

    for run in runs:
        rows = [
            [
                factor,
                f"{found.objects:,}",
                *_cells([found.balanced, 100 / len(found.by_value), found.covered, found.balanced_over_all]),
                ", ".join(f"{value} {share:.0f}" for value, share in found.by_value.items()),
            ]
            for factor, found in run.attention.items()
        ]
        note = (
            "Class-balanced, in percent. Accuracy is over the covered objects, of which BACR selected a pixel; "
            "'Over all' counts the others as wrong. The viewpoint has no labels, and is not validated."
        )
        columns = ["Factor", "Objects", "Accuracy", "Chance", "Covered", "Over all", "By value"]
        yield Table(f"Attention of {run.name}", columns, rows, note)


def _wilcoxon(assessment: Assessment) -> Table:
    names = [run.name for run in assessment.runs]
    rows = [
        [
            measure,
            *(f"{values.mean():.1f} ± {values.std():.1f}" for values in (difference.first, difference.second)),
            f"{(difference.gains > 0).sum()} / {(difference.gains < 0).sum()}",
            f"{difference.p:.2g}",
            "no clear difference" if difference.winner is None else names[difference.winner],
        ]
        for measure, difference in assessment.comparison.items()
    ]
    note = (
        f"Each picture's own AP, paired; two-sided, at p < {SIGNIFICANCE}, which takes six pictures or more. "
        "Frames of one clip are not independent, and make p too small."
    )
    return Table("Wilcoxon signed-rank test", ["Per picture", *names, "Won / lost", "p", "Better"], rows, note)


def _aps(found: Metrics | Part) -> tuple[float, float, float]:
    return found.ap, found.ap50, found.ap75


def _cells(*by_run: Sequence[float | None]) -> list[str]:
    columns = zip(*by_run, strict=True)
    return [" / ".join("-" if value is None else f"{value:.1f}" for value in column) for column in columns]


def as_json(assessment: Assessment) -> dict[str, Any]:
    """The first run at the top level, and the second under "versus"."""
    first, *others = assessment.runs
    document = {"data": assessment.dataset.name, "pictures": len(first.findings), **_run_json(first)}
    if others:
        document["versus"] = _run_json(others[0])
        document["wilcoxon"] = {
            measure: {"p": found.p, "won": int((found.gains > 0).sum()), "lost": int((found.gains < 0).sum())}
            for measure, found in assessment.comparison.items()
        }
    return document | {"warnings": assessment.warnings}


def _run_json(run: Run) -> dict[str, Any]:
    def named(found: Metrics | Part) -> dict[str, float]:
        return dict(zip(_APS, _aps(found), strict=True))

    metrics = run.metrics
    by_class = (metrics.ap_by_class, metrics.ap50_by_class, metrics.ap75_by_class)
    document = {
        "name": run.name,
        "evaluator": metrics.evaluator,
        **named(metrics),
        **{f"{measure} by class": values for measure, values in zip(_APS, by_class, strict=True)},
        **{
            f"by {by}": {name: {"objects": p.objects, **named(p), "recall": p.recall} for name, p in parts.items()}
            for by, parts in run.parts.items()
        },
        "degraded": {kind: {**named(found), "AP50 kept": run.kept(kind)} for kind, found in run.degraded.items()},
        "attention": {factor: vars(found) for factor, found in run.attention.items()},
        "trained on": run.trained_on,
    }
    return _rounded(document)


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(inner) for key, inner in value.items()}
    return round(value, 2) if isinstance(value, float) else value
