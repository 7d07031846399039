"""What the owner of an account has set up in Twilio's console. It applies to any number."""

from dataclasses import dataclass

from rehearsal.network.resources import Json


@dataclass
class AccountSetUp:
    owns_number: bool = True
    can_text: bool = True
    voice_url: str = ""
    regions: tuple[str, str] | None = None  # for voice and for messaging, if they were chosen
    has_approved_profile: bool = True

    def numbers(self, number: str) -> Json:
        capabilities = {"voice": True, "sms": self.can_text}
        listed = {"phone_number": number, "voice_url": self.voice_url, "capabilities": capabilities}
        return {"incoming_phone_numbers": [listed] * self.owns_number, "next_page_uri": None}

    def route(self) -> Json | None:
        if self.regions is None:
            return None
        return dict(zip(("voiceRegion", "messagingRegion"), self.regions, strict=True))

    def approved_profiles(self) -> Json:
        results = [{"status": "twilio-approved"}] * self.has_approved_profile
        return {"results": results, "meta": {"key": "results", "next_page_url": None}}
