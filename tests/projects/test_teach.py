from contextlib import closing
from types import SimpleNamespace

import pytest

from mcr_uod.errors import InputError
from mcr_uod.projects import teach
from mcr_uod.projects.settings import load_settings
from mcr_uod.projects.store import Project
from mcr_uod.projects.teach_store import KEPT, PENDING, kept_weights, weights_file

ENGINE = SimpleNamespace(weights_id="server", settings=lambda project: load_settings(project, "any"))


def leave_pending(project, weights, classes=("Car", "airplane")):
    weights_file(project, weights).parent.mkdir(exist_ok=True)
    weights_file(project, weights).touch()
    project.set(**{PENDING: {"weights": weights, "classes": classes}})


def stored(project):
    return sorted(path.stem for path in project.folder.rglob("*.safetensors"))


def test_kept_weights_reopen_and_outlive_a_discarded_lesson(tmp_path):
    with closing(Project(tmp_path)) as project:
        leave_pending(project, "first")
        assert kept_weights(project) is None
        teach.keep(project, ENGINE, "first")
        leave_pending(project, "second")
        teach.discard(project, "second")
    with closing(Project(tmp_path)) as project:
        assert (kept_weights(project), stored(project), project.get(PENDING)) == ("first", ["first"], None)
        classes = ENGINE.settings(project).classes
        assert len(classes) == 11 and classes[-1] == "airplane"


def test_going_back_loses_no_lesson_and_a_stale_tab_decides_nothing(tmp_path):
    with closing(Project(tmp_path)) as project:
        leave_pending(project, "first")
        teach.keep(project, ENGINE, "first")
        teach.unlearn(project, ENGINE)
        assert (kept_weights(project), project.get(KEPT), stored(project)) == (None, None, ["first"])
        teach.keep(project, ENGINE, "first")
        leave_pending(project, "second")
        with pytest.raises(InputError, match="meanwhile"):
            teach.discard(project, "first")
        teach.keep(project, ENGINE, "second")
        assert (kept_weights(project), stored(project)) == ("second", ["second"])
