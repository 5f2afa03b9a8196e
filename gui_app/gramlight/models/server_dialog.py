"""Setting up a language-model server, and allowing the job to be sent to another computer."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from gramlight.state.model_server import ModelServer
from gramlight.ui.dialogs import Dialog, ProblemLabel, make_room
from gramlight.ui.widgets import STRETCH, narrow_box, push_button, row
from gramlight.ui.wording import plain_label, tr
from gramlight.workers.protocol import call
from gramlight.workers.worker import Worker
from gramlight_core.messages import InputError, Message
from gramlight_core.models.chat.client import list_models
from gramlight_core.models.chat.server import Server
from gramlight_core.models.chat.trial import Trial, try_model

_CHANNEL = "server"


class ServerDialog(Dialog):
    """It sends nothing until a button asks for it, and never a text of the job."""

    def __init__(self, parent: QWidget, state: ModelServer) -> None:
        super().__init__(parent, tr("Language model server"))
        self.setMinimumWidth(560)
        self._state, self._worker = state, Worker(self, patience_ms=500)
        self._shown_host: str | None = None
        self.finished.connect(self._worker.stop)
        about = tr(
            "A language model can read the job as a second reader, judge it by G-Eval and "
            "translate it. Start one in llama.cpp, Ollama or LM Studio, and give its address."
        )
        usual = tr("The usual ports: 8080 for llama.cpp, 11434 for Ollama, 1234 for LM Studio.")
        self.address = QLineEdit(state.chosen.address if state.chosen else "")
        self.address.setAccessibleName(tr("Address"))
        self.address.setPlaceholderText("http://localhost:8080/v1")
        self.model = narrow_box(tr("Model"))
        self.model.addItems([state.chosen.model] if state.chosen else [])
        self._list = push_button(tr("List the models"), self._list_models)
        self._test = push_button(tr("Test"), self._try_model)
        self._test.setMinimumWidth(self._list.sizeHint().width())
        self.outcome, self.problem = plain_label(wrap=True), ProblemLabel()
        self.destination, self.consent = plain_label(wrap=True), QCheckBox()
        for label in (self.outcome, self.problem, self.destination):
            label.setMinimumWidth(1)
        turn_off = push_button(tr("Turn off"), self._turn_off)
        form = QFormLayout()
        form.addRow(tr("Address"), row((self.address, 1), self._list))
        form.addRow("", plain_label(usual, "quiet", wrap=True))
        form.addRow(tr("Model"), row((self.model, 1), self._test))
        self.lay_out(
            plain_label(about, wrap=True),
            form,
            self.outcome,
            self.problem,
            STRETCH,
            self.destination,
            self.consent,
            row(turn_off, STRETCH, self.ok_or_cancel(tr("Use this model"))),
        )
        turn_off.setVisible(state.chosen is not None)
        self.address.textChanged.connect(self._forget_models)
        self.model.currentIndexChanged.connect(self._show_choice)
        self._show_choice()
        self.address.setFocus()

    def accept(self) -> None:
        with self.problem.telling():
            self._state.choose(self._server(), self.consent.isChecked())
            super().accept()

    def _turn_off(self) -> None:
        self._state.choose(None)
        self.reject()

    def _server(self) -> Server:
        return Server(self.address.text(), self.model.currentText())

    def _forget_models(self) -> None:
        self.model.clear()
        self._show_choice()

    def _show_choice(self) -> None:
        self._worker.cancel(_CHANNEL)
        has_model = bool(self.model.currentText())
        for control in (self.model, self._test, self._ok):
            control.setEnabled(has_model)
        self._list.setEnabled(bool(self.address.text().strip()))
        self._list.setDefault(not has_model)
        self._ok.setDefault(has_model)
        self._show_destination(self._server() if has_model else None)
        self._tell("")

    def _show_destination(self, server: Server | None) -> None:
        host = server.remote_host if server else None
        if host != self._shown_host:  # a tick is for one host only
            self._shown_host = host
            self.consent.setChecked(host == self._state.allowed_host)
        self.consent.setVisible(host is not None)
        self.consent.setText(tr("Send this job's texts to {host}").format(host=host))
        if server is None:
            text = ""
        elif host is None:
            text = tr("This server is on your computer.")
        elif server.loopback_addresses or server.address.startswith("https:"):
            text = tr("This model runs on {host}. Each job needs your consent to go there.")
        else:
            text = tr(
                "This model runs on {host}, and the way there is not encrypted. Each job needs "
                "your consent to go there."
            )
        self.destination.setText(text.format(host=host))

    def _tell(self, text: str) -> None:
        self.problem.clear()
        self.outcome.setText(text)
        make_room(self)

    def _fail(self, reason: Message) -> None:
        self.outcome.clear()
        self.problem.tell(reason)

    def _list_models(self) -> None:
        try:
            task = call(list_models, self._server())
        except InputError as error:
            self._fail(error.message)
            return
        self._tell(tr("Asking the server…"))
        self._worker.submit(_CHANNEL, task, on_result=self._show_models, on_failure=self._fail)

    def _show_models(self, names: list[str]) -> None:
        before = self.model.currentText()
        self.model.clear()
        self.model.addItems(names)
        self.model.setCurrentText(before)
        self._tell("" if names else tr("The server has no model. Load one there."))

    def _try_model(self) -> None:
        self._tell(tr("Asking the model. The server may first have to load it…"))
        task = call(try_model, self._server())
        self._worker.submit(_CHANNEL, task, on_result=self._show_trial, on_failure=self._fail)

    def _show_trial(self, trial: Trial) -> None:
        sentences = [tr("The model answered in {seconds:.1f} s.").format(seconds=trial.seconds)]
        if not trial.keeps_form:
            sentences.append(
                tr("It did not keep to the form asked for, so it may leave many segments unread.")
            )
        if not trial.has_probabilities:
            sentences.append(tr("It gives no probabilities, so G-Eval gives whole numbers."))
        sentences.append(tr("This test does not show how well the model judges."))
        self._tell(" ".join(sentences))
