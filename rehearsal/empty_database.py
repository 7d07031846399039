"""A throwaway database, made straight from the models. Migrating takes ten times as long."""

from importlib import import_module

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper


def create_tables(database: BaseDatabaseWrapper) -> None:
    with database.schema_editor() as editor:
        for model in apps.get_models():
            editor.create_model(model)
        import_module("holdfor.migrations.0001_audit_is_append_only").lock(apps, editor)
