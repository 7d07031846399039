"""A telephone network on loopback that speaks Twilio's protocol and dials nothing real."""

from rehearsal.network.faults import CreateAnswer, Faults, LastAction, Verdict
from rehearsal.network.network import Network
from rehearsal.network.party import HangUp, Keys, Over, Party, Pickup, Reply, Silence, Speech
from rehearsal.network.records import CallError, Message, NetworkCall, Speaker, Utterance

__all__ = [
    "CallError",
    "CreateAnswer",
    "Faults",
    "HangUp",
    "Keys",
    "LastAction",
    "Message",
    "Network",
    "NetworkCall",
    "Over",
    "Party",
    "Pickup",
    "Reply",
    "Silence",
    "Speaker",
    "Speech",
    "Utterance",
    "Verdict",
]
