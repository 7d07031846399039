"""How every form is drawn: an error summary, then each label, hint, error and input."""

from django.forms import BoundField
from django.forms.renderers import DjangoTemplates


class Field(BoundField):
    @property
    def anchor(self) -> str:
        """Where the error summary's link lands: the input, or the first of a group."""
        return self.id_for_label or f"{self.auto_id}_0"


class Renderer(DjangoTemplates):
    form_template_name = "board/forms/form.html"
    field_template_name = "board/forms/field.html"
    bound_field_class = Field
