"""Forms that show stored values for changing."""

from typing import Any

from django import forms

_COLLEAGUE = "A colleague changed this after you opened the page. Save again to replace theirs."


class EditForm(forms.Form):
    """One that was opened before a colleague's change does not undo it.

    `initial` is what is stored now. Each field also carries what it was when the page was opened.
    """

    def __init__(self, data: Any, *, initial: dict[str, Any]) -> None:
        super().__init__(None if data is None else data.copy(), initial=initial)
        for name in initial.keys() & self.fields.keys():
            field = self.fields[name]
            field.show_hidden_initial = not isinstance(field.widget, forms.PasswordInput)

    def clean(self) -> None:
        for each in self:
            opened_as = self.data.get(each.html_initial_name)
            if opened_as is None or each.errors or not self._differs(each, opened_as):
                continue
            if each.name not in self.changed_data:
                self.cleaned_data[each.name] = each.field.clean(each.initial)
            elif self._differs(each, each.data):
                self.add_error(each.name, _COLLEAGUE)
                self.data[each.html_initial_name] = str(each.initial)  # type: ignore[index]

    @staticmethod
    def _differs(each: forms.BoundField, sent: object) -> bool:
        """From what is stored now."""
        return each.field.has_changed(each.initial, sent)
