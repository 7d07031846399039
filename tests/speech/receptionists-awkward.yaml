# Model-written, with sight of the code. The format is in tests/rebooking/receptionists.py.
- id: chatty-after-a-look
  today: 2027-03-11
  envelope: &e {earliest: 2027-03-15, latest: 2027-03-26}
  words: my knee
  book: ["2027-03-17 14:20"]
  next: ["Surgery, Pat speaking.", "Ooh, a computer. Go on then, date of birth?", "Second of June forty one, got her.", "Bear with me.",
    {say: "Our Dr Rao has had someone drop out on Wednesday the 17th at twenty past two so she could have that", check: "Yes it's free now", check.again: "Yes.", ask_offer: "Wednesday the 17th, twenty past two.", accept: ["Hang on.", "Right, that's in."], read_back: "Yes it's booked."}]
- id: looking-then-list
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-16 09:00", "2027-03-16 11:30"]
  next: ["Good morning, surgery.", "One sec.", {say: "Appointments are available on Tuesday the 16th at nine or half eleven.", ask_offer.one_at_a_time: "Go with the half eleven.", check: "Yep.", accept: "Done."}]
- id: hold-music-then-bare
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-19 10:40"]
  next: ["Reception.", "I'll just pop you on hold.", "Your call is important to us.", {say: "Right so after much hunting about the diary Friday the 19th at twenty to eleven looks to be the winner", check: "Yes.", ask_offer: "Friday the 19th, 10:40.", accept: "Booked."}]
- id: ring-her-in-offer
  today: 2027-03-11
  envelope: {earliest: 2027-03-15, latest: 2027-03-26, mode: telephone}
  book: ["2027-03-18 15:00"]
  next: ["Hello, reception.", {say: "I can get the doctor to ring her back on Thursday the 18th at three.", ask_missing.mode: "Phone.", check: "Yes.", accept: "That's on his list for three o'clock.", read_back: "Yes, it's booked."}]
- id: try-again
  today: 2027-03-11
  envelope: {earliest: 2027-03-15, latest: 2027-03-26, time_of_day: morning}
  book: ["2027-03-24 08:50"]
  next: ["Hello, reception.", "Monday the 15th at four?", "Oh, mornings, sorry. Let me try again.", {say: "Mornings are like gold dust. Try Wednesday the 24th at ten to nine.", check: "Yes.", accept: "That's booked, she needs to bring her tablets.", read_back: "Yes."}]
- id: gone-then-same-day
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-17 09:40"]
  withdrawn: ["2027-03-17 09:10"]
  next: ["Hello, reception.", {say: "Wednesday the 17th at ten past nine.", accept: "Oh, that's just gone, sorry."}, {say: "There's a nine forty the same morning.", check: "Yes.", ask_missing.day: "The 17th.", accept: "Got it, she's in."}]
- id: existing-then-offer
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-23 10:00"]
  next: ["Hello, reception.", {say: "I see she's got the nurse on Thursday the 18th at nine.", check.wrong: "No, that's her dressing, she's already got that one."}, {say: "For the doctor I can do Tuesday the 23rd at ten.", check: "Yes.", accept: "Booked."}]
- id: confirm-with-question
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-23 10:00"]
  next: ["Hello, reception.", {say: "Tuesday the 23rd at ten?", accept: ["What's the best number for her?"], read_back: "Yes, that's booked, it's with Dr Rao at the Mill Lane site."}]
- id: weekday-date-slip
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-17 10:00"]
  next: ["Hello, reception.", {say: "Tuesday the 17th at ten.", ask_missing.day: "Sorry, Wednesday the 17th.", ask_missing.time: "Ten.", check: "Yes.", accept: "Booked."}]
- id: nothing-but
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-25 16:30"]
  next: ["Hello, reception.", "Next week's completely full.", {say: "The week after there's nothing apart from the Thursday at half four.", ask_missing.day: "The 25th.", ask_offer: "Thursday the 25th at half four.", check: "Yes.", accept: "Booked."}]
- id: no-morning-only-afternoon
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-25 16:30"]
  next: ["Hello, reception.", {say: "dr rao's fully booked but dr hall could see her thursday the 25th half four if she doesn't mind a different doctor", ask_offer: "Thursday the 25th at half four.", check: "Yes.", accept: "okay that's booked for the 25th half four with dr hall"}]
- id: out-of-hours-talk
  today: 2027-03-11
  envelope: *e
  book: ["2027-03-16 11:00"]
  next: ["Hello, reception.", "We're closed Monday afternoon for training, just so you know.", {say: "So Tuesday the 16th at eleven.", check: "Yes.", accept: "Booked."}]
