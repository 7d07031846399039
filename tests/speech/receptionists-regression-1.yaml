# Model-written without sight of the code, and since fitted to. The format is in tests/rebooking/receptionists.py.
- id: plain-sandra
  today: 2027-01-12
  envelope: {earliest: 2027-01-18, latest: 2027-01-29, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-01-20 09:40"]
  next:
    - "Good morning, Elm Road Surgery, Sandra speaking, how can I help?"
    - "Can I take her date of birth, please?"
    - {say: "Lovely. I can do Wednesday the 20th at nine forty.", ask_offer: "Wednesday the 20th, nine forty.", ask_missing.day: "The 20th of January.", ask_missing.time: "Nine forty.", check: "It is, yes.", check.again: "Yes.", accept: "That's all booked in for her.", read_back: "Yes, that's booked."}
  replies: {thanks: "You're welcome, bye now."}

- id: twenty-past-love
  today: 2027-02-02
  envelope: {earliest: 2027-02-08, latest: 2027-02-19, time_of_day: afternoon, mode: any, clinician: ""}
  words: "my ear is still blocked"
  book: ["2027-02-11 14:20"]
  next:
    - "Elm Road."
    - "What's it for, love?"
    - "Right, hang on a sec."
    - {say: "There's a twenty past two on the Thursday, if that's any good.", ask_offer: "Thursday the 11th, twenty past two.", ask_missing.day: "That's the 11th, love.", ask_missing.time: "Twenty past two.", check: "Yeah, that's free.", check.again: "Yes, love.", accept: ["Just popping her in.", "Right, she's in."], read_back: "Yeah, all done."}
  replies: {thanks: "Ta-ra, love."}

- id: queue-then-lower-case
  today: 2027-04-06
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-15 11:10"]
  next:
    - "thank you for calling elm road surgery if this is a life threatening emergency please hang up and dial 999 all calls are recorded for training and monitoring purposes"
    - "you are number three in the queue"
    - "you are number one in the queue"
    - "morning reception nasreen speaking"
    - "and the date of birth"
    - {say: "okay so the first one i've got is thursday the fifteenth at ten past eleven with dr khan", ask_offer: "thursday the fifteenth ten past eleven", ask_missing.day: "fifteenth of april", ask_missing.time: "eleven ten", check: "yep", check.again: "yes it's free", accept: "okay that's booked she'll get a text", read_back: "yep it's booked"}
  replies: {thanks: "no worries bye"}

- id: afternoon-first-then-morning
  today: 2027-05-11
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-05-25 08:50"]
  next:
    - "Hello, Elm Road Surgery."
    - "Sorry, what was the surname?"
    - {say: "I've got Monday the 17th at quarter to four.", ask_offer: "Monday the 17th, quarter to four.", ask_missing.day: "The 17th.", ask_missing.time: "Three forty-five.", check: "Yes, that's free.", check.again: "Yes.", accept: "Okay, booked.", read_back: "Yes."}
    - {say: "Oh, mornings, you did say, sorry. It'd be the week after, then, Tuesday the 25th at ten to nine.", ask_offer: "Tuesday the 25th at ten to nine.", ask_missing.day: "The 25th of May.", ask_missing.time: "Eight fifty.", check: "That's right.", check.again: "Yes.", accept: "Done, that's in the diary.", read_back: "It is, yes."}

- id: nothing-till-rota
  today: 2027-06-08
  envelope: {earliest: 2027-06-14, latest: 2027-06-25, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Pauline speaking."
    - "Let me have a look for you."
    - {say: "No, I'm sorry, there's not a thing. We've two doctors off and it's solid for that fortnight.", ask_offer: "I can't offer you anything, love, it's all gone."}
    - "No, that's it, I'm afraid. Sorry."

- id: two-on-one-day
  today: 2027-07-06
  envelope: {earliest: 2027-07-12, latest: 2027-07-23, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-07-14 09:00", "2027-07-14 11:30"]
  next:
    - "Good morning, surgery."
    - "Date of birth?"
    - {say: "Wednesday the 14th I've got a nine o'clock or a half eleven, which would she prefer?", ask_offer: "Wednesday the 14th, nine or half eleven.", ask_offer.one_at_a_time: "Say the half eleven, then, on Wednesday the 14th.", ask_missing.day: "The 14th.", ask_missing.time: "Half past eleven.", check: "Yes, it's free.", check.again: "Yes.", accept: "Okay, I've put her in for that.", read_back: "Yes, she's booked in."}

- id: is-this-a-robot
  today: 2027-09-07
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-09-16 15:30"]
  next:
    - "Elm Road Surgery, Kerry speaking."
    - "Sorry, is this a real person?"
    - "Oh, it's that new thing. Go on, then. What's her date of birth?"
    - {say: "I can do half three on Thursday the 16th.", ask_offer: "Thursday the 16th at half three.", ask_missing.day: "16th of September.", ask_missing.time: "Half past three.", ask_missing.mode: "That's here at the surgery.", check: "Yes, it is.", check.again: "Yes.", accept: "That's booked. Ooh, this is weird.", read_back: "Yes, it's booked."}
  replies: {thanks: "Do I say bye to it? Bye."}

- id: named-doctor-second-try
  today: 2027-10-05
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: any, mode: any, clinician: "Dr Patel"}
  book: ["2027-10-21 10:20"]
  next:
    - "Reception, good morning."
    - {say: "I've got Tuesday the 12th at ten with Dr Hughes.", ask_offer: "Tuesday the 12th at ten, with Dr Hughes.", ask_missing.day: "The 12th.", ask_missing.time: "Ten o'clock.", ask_missing.clinician: "Dr Hughes.", check: "Yes, with Dr Hughes.", check.again: "Yes.", accept: "Booked with Dr Hughes.", read_back: "Yes."}
    - "Oh, it's got to be Dr Patel, has it? Bear with me."
    - {say: "Her first one's Thursday the 21st at twenty past ten.", ask_offer: "Thursday the 21st, ten twenty, Dr Patel.", ask_missing.day: "21st of October.", ask_missing.time: "Ten twenty.", ask_missing.clinician: "That's with Dr Patel.", check: "Yes, that one's free.", check.again: "Yes.", accept: "All booked with Dr Patel.", read_back: "It is."}

- id: gone-while-clicking
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-11-12 10:40"]
  withdrawn: ["2027-11-09 09:10"]
  next:
    - "Elm Road Surgery, Donna speaking."
    - "And her date of birth, please?"
    - {say: "Tuesday the 9th at ten past nine?", ask_offer: "Tuesday the 9th, nine ten.", ask_missing.day: "The 9th.", ask_missing.time: "Ten past nine.", check: "Yes, it's showing free.", check.again: "Yes.", accept: "Oh, you're joking. Somebody's just nabbed it online, sorry.", read_back: "No, it's gone, I'm sorry."}
    - {say: "I've Friday the 12th at twenty to eleven, and I've got hold of this one.", ask_offer: "Friday the 12th at ten forty.", ask_missing.day: "The 12th.", ask_missing.time: "Ten forty.", check: "Yes.", check.again: "Yes, it's free.", accept: "That one's gone through, she's booked.", read_back: "Yes, definitely booked."}

- id: online-form-only
  today: 2027-01-19
  envelope: {earliest: 2027-01-25, latest: 2027-02-05, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Good morning, Elm Road, you're through to Chloe, care navigator."
    - {say: "So we don't actually book over the phone any more, it's all total triage. She'd need to fill in the form on the website and a doctor looks at it.", ask_offer: "I can't give you a day, the doctor decides that once the form's in."}
    - "If she's not online she can ring us herself and we'll go through it with her. Okay?"

- id: phone-slot-wanted
  today: 2027-02-09
  envelope: {earliest: 2027-02-15, latest: 2027-02-26, time_of_day: any, mode: telephone, clinician: ""}
  book: ["2027-02-17 12:15"]
  next:
    - "Elm Road Surgery, Aisha speaking, how can I help you?"
    - "Can you confirm the date of birth for me?"
    - {say: "Dr Lewis can give her a ring on Wednesday the 17th at quarter past twelve.", ask_offer: "Wednesday the 17th at twelve fifteen.", ask_missing.day: "The 17th of Feb.", ask_missing.time: "Twelve fifteen.", ask_missing.mode: "It's a phone call.", check: "Yes, that's available.", check.again: "Yes.", accept: "That's booked. It might come up as a withheld number, so tell her to pick up.", read_back: "Yes, all booked."}

- id: tomorrow-cancellation
  today: 2027-03-02
  envelope: {earliest: 2027-03-03, latest: 2027-03-12, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-03-03 16:10"]
  next:
    - "Surgery, Jean speaking."
    - {say: "Ooh, you're in luck, I've just had a cancellation for tomorrow. Ten past four.", ask_offer: "Tomorrow at ten past four.", ask_missing.day: "Tomorrow, Wednesday the 3rd.", ask_missing.time: "Four ten.", check: "It is now, yes.", check.again: "Yes.", check.wrong: "No, it's tomorrow, at ten past four.", accept: "Right, that's hers.", read_back: "Yes, it's booked."}
  replies: {thanks: "Okey doke, bye."}

- id: spell-it-for-me
  today: 2027-04-13
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-04-27 14:00"]
  next:
    - "Elm Road Surgery."
    - "Was that March, like the month? How are you spelling it?"
    - "And date of birth?"
    - "Got her. One moment."
    - {say: "Two o'clock on Tuesday the 27th of April.", ask_offer: "Tuesday the 27th at two.", ask_missing.day: "The 27th.", ask_missing.time: "Two p.m.", check: "Correct.", check.again: "Yes.", accept: "That's confirmed.", read_back: "Yes, it's confirmed."}

- id: corrects-her-own-day
  today: 2027-05-04
  envelope: {earliest: 2027-05-10, latest: 2027-05-21, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-05-13 10:30"]
  next:
    - "Morning, Elm Road, Bev speaking."
    - {say: "I've got Wednesday the, no, tell a lie, Thursday, Thursday the 13th at half ten.", ask_offer: "Thursday the 13th, half ten.", ask_missing.day: "Thursday the 13th.", ask_missing.time: "Half past ten.", check: "That's the one.", check.again: "Yes.", check.wrong: "No, Thursday the 13th, I misread it.", accept: "Lovely, that's in.", read_back: "Yes, it's in."}

- id: already-has-one
  today: 2027-06-15
  envelope: {earliest: 2027-06-21, latest: 2027-07-02, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Maureen speaking."
    - "Date of birth, please?"
    - {say: "She's already down for Thursday the 24th at ten past ten with Dr Rao. Her daughter rang yesterday.", ask_offer: "Well, I wouldn't book another, she's got that one on the 24th.", ask_missing.day: "The 24th, but that's the one she's already got.", ask_missing.time: "Ten past ten.", check.wrong: "No, it's not a new one, she's already in it.", accept: "There's nothing to book, it's hers already.", read_back: "It was booked yesterday, by the daughter."}
    - "So she doesn't need another. All right?"

- id: long-hold
  today: 2027-07-13
  envelope: {earliest: 2027-07-19, latest: 2027-07-30, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-07-26 15:50"]
  next:
    - "Elm Road Surgery, can you hold the line, please?"
    - "Your call is important to us. Please continue to hold."
    - "Sorry to keep you. How can I help?"
    - "What's the patient's name again?"
    - {say: "Okay, Monday the 26th, ten to four.", ask_offer: "Monday the 26th of July at ten to four.", ask_missing.day: "The 26th.", ask_missing.time: "Three fifty.", check: "Yes.", check.again: "Yes, it is.", accept: ["One second.", "Okay, that's booked now."], read_back: "Yes, it's booked."}

- id: asks-for-address
  today: 2027-08-03
  envelope: {earliest: 2027-08-09, latest: 2027-08-20, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-08-10 11:00"]
  next:
    - "Good morning, Elm Road Surgery, Farah speaking."
    - "And the first line of her address?"
    - "Okay, never mind, date of birth will do."
    - {say: "Yeah, there's only the one Edith Marsh. I can offer Tuesday the 10th at eleven.", ask_offer: "Tuesday the 10th at eleven.", ask_missing.day: "Tenth of August.", ask_missing.time: "Eleven a.m.", check: "Yes, that's fine.", check.again: "Yes.", accept: "I've booked that for her now.", read_back: "Yes, I've booked it."}

- id: week-on-friday
  today: 2027-09-14
  envelope: {earliest: 2027-09-20, latest: 2027-10-01, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-24 09:20"]
  next:
    - "Elm Road, Lorraine."
    - {say: "Soonest I've got's a week on Friday, twenty past nine.", ask_offer: "A week on Friday. The 24th, twenty past nine.", ask_missing.day: "Er, that'll be the 24th.", ask_missing.time: "Nine twenty.", check: "Yeah, that's it.", check.again: "Yes.", check.wrong: "No, not this Friday, the one after. The 24th.", accept: "Yep, sorted.", read_back: "Yeah, she's booked."}

- id: phone-then-face-to-face
  today: 2027-10-12
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: any, mode: in_person, clinician: ""}
  words: "the rash on my leg hasn't cleared"
  book: ["2027-10-27 16:00"]
  next:
    - "Elm Road Surgery, Gemma speaking."
    - {say: "I've got Monday the 18th at half nine.", ask_offer: "Monday the 18th at half nine, that's a telephone one.", ask_missing.day: "The 18th.", ask_missing.time: "Nine thirty.", ask_missing.mode: "That one's over the phone.", check: "Yes, as a phone call.", check.again: "Yes.", accept: "Okay, the doctor will ring her then.", read_back: "Yes, a phone call."}
    - "Can I ask what it's regarding?"
    - {say: "Oh, they'll want to see that. Face to face I've got Wednesday the 27th at four.", ask_offer: "Wednesday the 27th at four o'clock.", ask_missing.day: "The 27th.", ask_missing.time: "Four o'clock.", ask_missing.mode: "In person.", check: "Yes, it is.", check.again: "Yes.", accept: "That's booked for her.", read_back: "Yes."}

- id: only-beyond-the-dates
  today: 2027-11-09
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Good morning, Elm Road Surgery."
    - {say: "We're booking into December now, I'm afraid. Thursday the 2nd at ten?", ask_offer: "Thursday the 2nd of December at ten.", ask_missing.day: "The 2nd of December.", ask_missing.time: "Ten.", check: "Yes, that's free.", check.again: "Yes.", accept: "Okay, booked for the 2nd of December.", read_back: "Yes."}
    - {say: "Or Monday the 6th at half two, but that's later still.", ask_offer: "Monday the 6th of December, half two.", ask_missing.day: "6th of December.", ask_missing.time: "Half two.", check: "Yes.", check.again: "Yes.", accept: "Booked for the 6th.", read_back: "Yes."}
    - "There's nothing in November at all, sorry."

- id: terse-one
  today: 2027-01-26
  envelope: {earliest: 2027-02-01, latest: 2027-02-12, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-02-04 08:30"]
  next:
    - "Surgery."
    - "Name?"
    - "Date of birth?"
    - {say: "Fourth, eight thirty.", ask_offer: "Thursday the 4th, eight thirty.", ask_missing.day: "Fourth of Feb.", ask_missing.time: "Eight thirty.", check: "Yep.", check.again: "Yes.", accept: "Done.", read_back: "Yep."}
  replies: {thanks: "Bye."}

- id: knows-edith
  today: 2027-02-16
  envelope: {earliest: 2027-02-22, latest: 2027-03-05, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-03-02 10:50"]
  next:
    - "Hello, Elm Road Surgery, Carol speaking."
    - "Aw, Edith, bless her. How's she getting on?"
    - {say: "No, course, you wouldn't know. Well, she won't want it too early because of her bus pass, so what about Tuesday the 2nd of March at ten to eleven?", ask_offer: "Tuesday the 2nd, ten to eleven.", ask_missing.day: "The 2nd of March.", ask_missing.time: "Ten fifty.", check: "It is, my love.", check.again: "Yes.", accept: "There we are, she's all booked in, and I've put her downstairs.", read_back: "Yes, all booked."}
  replies: {thanks: "Give her my love. Bye-bye."}

- id: thinking-aloud
  today: 2027-03-09
  envelope: {earliest: 2027-03-15, latest: 2027-03-25, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-03-18 15:20"]
  next:
    - "elm road surgery tracy speaking"
    - "right let's see what we've got"
    - {say: "monday's full tuesday's full wednesday he's at the care home erm thursday the eighteenth i've got a three twenty", ask_offer: "thursday the eighteenth at three twenty", ask_missing.day: "the eighteenth", ask_missing.time: "twenty past three", check: "yeah that one's free", check.again: "yes", check.wrong: "no that day's full it's the thursday", accept: "right you are that's booked", read_back: "yes it's booked"}

- id: nurse-wanted
  today: 2027-04-20
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: any, mode: any, clinician: "Nurse Okafor"}
  words: "my dressing needs changing"
  book: ["2027-04-28 13:40"]
  next:
    - "Elm Road Surgery, Julie speaking."
    - "What's it for, just so I know how long to book?"
    - {say: "That's a double, then. Grace has got twenty to two on Wednesday the 28th.", ask_offer: "Wednesday the 28th at one forty.", ask_missing.day: "The 28th of April.", ask_missing.time: "One forty.", ask_missing.clinician: "Grace, sorry, Nurse Okafor.", check: "Yes, it's free.", check.again: "Yes.", accept: "Booked, twenty minutes with the nurse.", read_back: "Yes, that's booked."}

- id: will-not-talk-to-a-machine
  today: 2027-05-18
  envelope: {earliest: 2027-05-24, latest: 2027-06-04, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Barbara speaking."
    - {say: "I'm sorry, I'm not booking anything with a computer. Nobody's told me about this.", ask_offer: "I'm not offering you anything. She can ring herself."}
    - "I'm going to put the phone down now. Goodbye."

- id: arrive-ten-minutes-early
  today: 2027-06-01
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: morning, mode: in_person, clinician: ""}
  book: ["2027-06-09 10:00"]
  next:
    - "Good morning, Elm Road, Simran speaking."
    - "Could I have her date of birth?"
    - {say: "There's a face to face on Wednesday the 9th at ten.", ask_offer: "Wednesday the 9th at ten.", ask_missing.day: "The 9th of June.", ask_missing.time: "Ten o'clock.", ask_missing.mode: "Face to face.", check: "It is.", check.again: "Yes.", accept: "That's booked. If she can get here for ten to, she can do her blood pressure on the machine first.", read_back: "Yes, booked for ten o'clock.", disputed: "Wednesday the 9th at ten. I only meant come a bit early."}

- id: talks-to-colleague
  today: 2027-07-20
  envelope: {earliest: 2027-07-26, latest: 2027-08-06, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-08-03 14:45"]
  next:
    - "Elm Road Surgery, Michelle."
    - "Hang on. Sue, are we allowed to use the pink ones? The follow-ups? Ta."
    - {say: "Sorry about that. Tuesday the 3rd of August, quarter to three.", ask_offer: "Tuesday the 3rd at quarter to three.", ask_missing.day: "Third of August.", ask_missing.time: "Two forty-five.", check: "Yes, Sue says I can use it.", check.again: "Yes.", accept: ["I'll be with you in a minute, sir, take a seat.", "Sorry. Yes, that's booked."], read_back: "Yes, booked."}

- id: day-first-time-later
  today: 2027-08-10
  envelope: {earliest: 2027-08-16, latest: 2027-08-27, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-08-19 09:15"]
  next:
    - "Hello, doctors'."
    - {say: "Can she do Thursday the 19th?", ask_offer: "Thursday the 19th, at quarter past nine.", ask_missing.day: "The 19th.", ask_missing.time: "I've a quarter past nine.", check: "Yes, that's free.", check.again: "Yes.", accept: "Okay, she's down for that.", read_back: "Yes, it's booked."}

- id: twenty-four-hour-clock
  today: 2027-09-21
  envelope: {earliest: 2027-09-27, latest: 2027-10-08, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-10-05 16:40"]
  next:
    - "Elm Road Surgery, Daniel speaking, how may I help?"
    - "Can I just take the patient's full name and date of birth?"
    - {say: "Thank you. I have Tuesday 5 October at 16:40 with Dr Evans.", ask_offer: "Tuesday 5 October, sixteen forty.", ask_missing.day: "The fifth of the tenth.", ask_missing.time: "Sixteen forty, so twenty to five.", check: "That's correct.", check.again: "Yes.", accept: "That's now booked. Is there anything else I can help with today?", read_back: "Yes, it's booked."}
  replies: {thanks: "Thank you for calling."}

- id: phone-list-no-time
  today: 2027-10-19
  envelope: {earliest: 2027-10-25, latest: 2027-11-05, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Wendy speaking."
    - {say: "All I can do is put her on the doctor's phone list for Tuesday the 26th.", ask_offer: "Tuesday the 26th, but there's no time to it.", ask_missing.day: "The 26th.", ask_missing.time: ["We don't give times, he just works down the list.", "I really can't say, it's any time between eight and six."], check.wrong: "No, I can't promise a time.", accept: "I can't put a time on it.", read_back: "Not for a set time, no."}
    - "That's all there is, I'm afraid."

- id: shall-i-book-it
  today: 2027-11-16
  envelope: {earliest: 2027-11-22, latest: 2027-12-03, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-24 11:20"]
  next:
    - "Good morning, Elm Road Surgery, Helen speaking."
    - {say: "I've got twenty past eleven on Wednesday the 24th. Shall I pop her in?", ask_offer: "Wednesday the 24th at twenty past eleven.", ask_missing.day: "24th of November.", ask_missing.time: "Eleven twenty.", check: "Yes, do you want it?", check.again: "Yes.", accept: ["Will do.", "There, that's done."], read_back: "Yes, it's booked."}

- id: over-new-year
  today: 2027-12-21
  envelope: {earliest: 2027-12-29, latest: 2028-01-14, time_of_day: any, mode: any, clinician: ""}
  book: ["2028-01-06 10:10"]
  next:
    - "Elm Road Surgery, merry Christmas, Jackie speaking."
    - {say: "It's emergencies only between Christmas and New Year, so you're looking at Thursday the 6th of Jan, ten past ten.", ask_offer: "Thursday the 6th of January at ten past ten.", ask_missing.day: "The 6th of January.", ask_missing.time: "Ten ten.", check: "Yes, that's free.", check.again: "Yes.", accept: "That's her booked for the new year.", read_back: "Yes, all booked."}
  replies: {thanks: "All the best, bye."}

- id: system-slow
  today: 2027-01-05
  envelope: {earliest: 2027-01-11, latest: 2027-01-22, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-01-15 14:30"]
  next:
    - "Elm Road, Nicola speaking."
    - "Sorry, my computer's on a go-slow this morning."
    - ""
    - "It's just thinking about it."
    - {say: "Here we go. Friday the 15th at two thirty.", ask_offer: "Friday the 15th, two thirty.", ask_missing.day: "The 15th.", ask_missing.time: "Half past two.", check: "Yes.", check.again: "Yes, it's free.", accept: ["It's whirring.", "Come on.", "Yep, that's saved, she's booked."], read_back: "Yes, it's gone through."}

- id: three-across-the-week
  today: 2027-02-23
  envelope: {earliest: 2027-03-01, latest: 2027-03-12, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-03-01 08:40", "2027-03-04 11:15"]
  next:
    - "Elm Road Surgery, Shabnam speaking."
    - "What's her date of birth, please?"
    - {say: "So I've got Monday the 1st at eight forty, Tuesday the 2nd at half four, or Thursday the 4th at eleven fifteen.", ask_offer: "Monday at eight forty, Tuesday at half four or Thursday at quarter past eleven.", ask_offer.one_at_a_time: "Okay, Thursday the 4th at eleven fifteen.", ask_missing.day: "The 4th of March.", ask_missing.time: "Eleven fifteen.", check: "Yes, it is.", check.again: "Yes.", check.wrong: "No, that's not one I said.", accept: "No problem, that's booked.", read_back: "Yes, it's booked."}

- id: ring-back-after-two
  today: 2027-03-16
  envelope: {earliest: 2027-03-22, latest: 2027-04-02, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery."
    - {say: "Our system's down at the minute, I can't get into the diary at all. Could you ring back later on?", ask_when: "Try after two, they've said it should be up by then.", ask_offer: "I can't see anything, the screen's blank. You'll have to ring back."}
    - "Sorry about that. Bye."

- id: with-dr-rao-himself
  today: 2027-04-27
  envelope: {earliest: 2027-05-04, latest: 2027-05-14, time_of_day: morning, mode: in_person, clinician: "Dr Rao"}
  book: ["2027-05-06 09:30"]
  next:
    - "Good morning, Elm Road Surgery, Linda speaking."
    - "Who was it she wanted to see?"
    - {say: "He only does Thursdays now. I've got the 6th at half past nine.", ask_offer: "Thursday the 6th of May at half past nine.", ask_missing.day: "Thursday the 6th of May.", ask_missing.time: "Nine thirty.", ask_missing.mode: "She'd be coming in.", ask_missing.clinician: "Dr Rao, like you asked.", check: "Yes, that's right.", check.again: "Yes.", accept: "That's in with Dr Rao.", read_back: "Yes, it's booked."}

- id: bad-line
  today: 2027-05-25
  envelope: {earliest: 2027-06-01, latest: 2027-06-11, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-03 15:00"]
  next:
    - "Elm Road Surgery, hello?"
    - "Sorry, you broke up there. Who's it for?"
    - "And what dates was it you wanted?"
    - {say: "Right. Thursday the 3rd at three.", ask_offer: "Thursday the 3rd of June, three o'clock.", ask_missing.day: "The 3rd of June.", ask_missing.time: "Three in the afternoon.", check: "Sorry, say that again?", check.again: "Yes, that's free.", accept: "Yes, I've booked it.", read_back: "Yes, booked."}

- id: scots-receptionist
  today: 2027-06-22
  envelope: {earliest: 2027-06-28, latest: 2027-07-09, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-30 10:15"]
  next:
    - "Elm Road Surgery, Morag speaking."
    - "Just give me a wee second."
    - {say: "I could do the back of ten on Wednesday the 30th.", ask_offer: "Wednesday the 30th, quarter past ten.", ask_missing.day: "The 30th of June.", ask_missing.time: "Quarter past ten.", check: "Aye, it is.", check.again: "Yes.", check.wrong: "No, it's quarter past ten.", accept: "That's her booked in.", read_back: "Aye, that's it booked."}
  replies: {thanks: "No bother, cheerio."}

- id: too-soon-then-right
  today: 2027-07-27
  envelope: {earliest: 2027-08-09, latest: 2027-08-20, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-08-11 12:00"]
  next:
    - "Hello, Elm Road, Amy speaking."
    - {say: "I can actually get her in this Thursday at eleven.", ask_offer: "This Thursday, the 29th, at eleven.", ask_missing.day: "The 29th of July.", ask_missing.time: "Eleven.", check: "Yes, it's free.", check.again: "Yes.", accept: "Booked for this Thursday.", read_back: "Yes."}
    - {say: "Oh, not till the 9th, sorry. Wednesday the 11th at midday, then?", ask_offer: "Wednesday the 11th of August at twelve.", ask_missing.day: "The 11th of August.", ask_missing.time: "Twelve noon.", check: "Yeah, it is.", check.again: "Yes.", check.wrong: "No, the 11th, at twelve.", accept: "Brilliant, all booked.", read_back: "Yes, all booked."}

- id: afternoons-only-left
  today: 2027-08-17
  envelope: {earliest: 2027-08-23, latest: 2027-09-03, time_of_day: morning, mode: any, clinician: ""}
  book: []
  next:
    - "elm road surgery karen speaking"
    - {say: "i've got tuesday the twenty fourth at ten past twelve", ask_offer: "tuesday the twenty fourth ten past twelve", ask_missing.day: "the twenty fourth", ask_missing.time: "twelve ten", check: "yes that's free", check.again: "yes", accept: "okay booked", read_back: "yes"}
    - {say: "well it's nearly morning erm otherwise it's thursday the twenty sixth at five", ask_offer: "thursday the twenty sixth at five o'clock", ask_missing.day: "the twenty sixth", ask_missing.time: "five in the afternoon", check: "yes", check.again: "yes", accept: "booked", read_back: "yes"}
    - "no the mornings are all kept for on the day i've got nothing else"

- id: text-reminder-question
  today: 2027-09-28
  envelope: {earliest: 2027-10-04, latest: 2027-10-15, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-07 09:50"]
  next:
    - "Elm Road Surgery, Becky speaking."
    - {say: "How's Thursday the 7th at ten to ten?", ask_offer: "Thursday the 7th, nine fifty.", ask_missing.day: "7th of October.", ask_missing.time: "Nine fifty.", check: "Yep, it's free.", check.again: "Yes.", accept: "That's booked. Does she want a text reminder?", read_back: "Yes, it's booked."}
    - "I'll send one anyway. It's all booked."

- id: has-bloods-as-well
  today: 2027-10-26
  envelope: {earliest: 2027-11-01, latest: 2027-11-12, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-10 14:10"]
  next:
    - "Good morning, Elm Road Surgery."
    - "Date of birth, please."
    - {say: "I can see she's got bloods on Tuesday the 2nd at half eight, so I'd leave it a week for the results. Wednesday the 10th at ten past two?", ask_offer: "Wednesday the 10th at ten past two.", ask_offer.one_at_a_time: "It's only the one. Wednesday the 10th at ten past two.", ask_missing.day: "The 10th.", ask_missing.time: "Ten past two.", check: "Yes, that's a new one.", check.again: "Yes.", check.wrong: "No, that's her blood test, she's already got that.", accept: "That's booked, and I've left the bloods as they are.", read_back: "Yes, booked."}

- id: new-starter
  today: 2027-11-23
  envelope: {earliest: 2027-11-29, latest: 2027-12-10, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-12-01 15:10"]
  next:
    - "Um, hello, Elm Road Surgery, Ellie speaking."
    - "Sorry, it's only my second week. Can I just check with someone?"
    - "Hiya, sorry, that's fine. What was her date of birth?"
    - {say: "So I think there's one on Wednesday the 1st at, um, ten past three?", ask_offer: "Wednesday the 1st of December at ten past three.", ask_missing.day: "The 1st of December.", ask_missing.time: "Three ten.", check: "Um, I think so.", check.again: "Yes. Yes, it is.", accept: ["Okay, so I click on that.", "I think that's done it."], read_back: "Yes, her name's come up in it. It's booked."}

- id: embargoed-then-another
  today: 2027-12-01
  envelope: {earliest: 2027-12-06, latest: 2027-12-17, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-12-14 16:20"]
  withdrawn: ["2027-12-06 09:00"]
  next:
    - "Elm Road Surgery, Janet speaking."
    - {say: "Monday the 6th at nine.", ask_offer: "Monday the 6th, nine o'clock.", ask_missing.day: "The 6th.", ask_missing.time: "Nine.", check: "Looks it, yes.", check.again: "Yes.", accept: "Ah, it won't let me. That's one they keep back for 111.", read_back: "No, I can't use that one."}
    - {say: "The next proper one is Tuesday the 14th at twenty past four.", ask_offer: "Tuesday the 14th, four twenty.", ask_missing.day: "The 14th.", ask_missing.time: "Twenty past four.", check: "Yes, that's an ordinary one.", check.again: "Yes.", accept: "And that's booked.", read_back: "Yes, it is."}

- id: waiting-list-only
  today: 2027-01-14
  envelope: {earliest: 2027-01-18, latest: 2027-01-29, time_of_day: any, mode: any, clinician: "Dr Ahmed"}
  book: []
  next:
    - "Elm Road Surgery, Tina speaking."
    - {say: "Dr Ahmed's away until the 8th of February, I'm afraid.", ask_offer: "Nothing with him, he's abroad.", ask_missing.day: "He's back on the 8th of February.", ask_missing.time: ["I've not got his times yet.", "His rota's not on."], check.wrong: "No, he's not here."}
    - {say: "I could do the locum, Dr Green, on Thursday the 21st at eleven.", ask_offer: "Thursday the 21st at eleven with Dr Green.", ask_missing.day: "The 21st.", ask_missing.time: "Eleven.", ask_missing.clinician: "Dr Green, the locum.", check: "Yes, with Dr Green.", check.again: "Yes.", accept: "Booked with Dr Green.", read_back: "Yes."}
    - "Then I can't help, sorry. Try us again in February."

- id: is-it-urgent
  today: 2027-02-04
  envelope: {earliest: 2027-02-08, latest: 2027-02-19, time_of_day: any, mode: any, clinician: ""}
  words: "my shoulder is no better"
  book: ["2027-02-16 11:40"]
  next:
    - "Elm Road Surgery, Rukhsana speaking."
    - "Is it urgent for today or is it routine?"
    - "And a brief reason for the doctor?"
    - {say: "Okay. Routine, I've got eleven forty on Tuesday the 16th.", ask_offer: "Tuesday the 16th at eleven forty.", ask_missing.day: "16th of February.", ask_missing.time: "Twenty to twelve.", check: "Yes, it's available.", check.again: "Yes.", accept: "That's booked, and if it gets any worse before then she should ring us or 111.", read_back: "Yes, it's booked."}

- id: no-problem-means-yes
  today: 2027-03-04
  envelope: {earliest: 2027-03-08, latest: 2027-03-19, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-03-12 08:20"]
  next:
    - "hiya elm road surgery"
    - "yeah no problem what's her date of birth"
    - {say: "would friday the twelfth at twenty past eight be too early", ask_offer: "friday the twelfth eight twenty", ask_missing.day: "twelfth of march", ask_missing.time: "eight twenty", check: "yeah no that's fine", check.again: "yes", accept: "no worries that's all booked for you", read_back: "yeah it's booked"}

- id: reads-it-all-back
  today: 2027-04-08
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: afternoon, mode: in_person, clinician: ""}
  book: ["2027-04-20 17:15"]
  next:
    - "Good morning, Elm Road Surgery, this is Margaret. How may I help you?"
    - "May I have the patient's date of birth?"
    - {say: "Thank you. I can offer a quarter past five on Tuesday the 20th of April, here at the surgery, with Dr Whitfield.", ask_offer: "Tuesday the 20th of April at a quarter past five.", ask_missing.day: "The 20th of April.", ask_missing.time: "Five fifteen.", ask_missing.mode: "In person.", check: "It is indeed.", check.again: "Yes.", accept: "So that's Mrs Edith Marsh, born the 2nd of June 1941, booked for Tuesday the 20th of April at five fifteen with Dr Whitfield.", read_back: "Yes, that is booked."}
  replies: {thanks: "Not at all. Goodbye."}

- id: nothing-then-finds-one
  today: 2027-05-13
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-05-27 13:30"]
  next:
    - "Elm Road Surgery, Debbie speaking."
    - "Oh, I don't think I've got anything, you know. It's chocka."
    - {say: "Oh, hang on, what's this? There's one with the registrar, Thursday the 27th at half one.", ask_offer: "Thursday the 27th at half one.", ask_missing.day: "The 27th.", ask_missing.time: "One thirty.", check: "Yes, it must have just come back on.", check.again: "Yes.", accept: "Got it. She's booked.", read_back: "Yes, she's in."}

- id: ring-at-eight
  today: 2027-06-10
  envelope: {earliest: 2027-06-14, latest: 2027-06-25, time_of_day: morning, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road."
    - {say: "We don't pre-book, love, it's all on the day. She'd have to ring at eight o'clock on Monday morning.", ask_offer: "I can't, they're not released till eight on the day.", ask_when: "Eight o'clock, on the day she wants to come.", ask_missing.day: "Whichever day she wants to come.", ask_missing.time: "The lines open at eight.", check.wrong: "No, that's when she has to ring, it's not an appointment."}
    - "That's the system, I'm afraid. I don't make the rules."

- id: announcement-with-hours
  today: 2027-07-08
  envelope: {earliest: 2027-07-12, latest: 2027-07-23, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-07-20 10:30"]
  next:
    - "Welcome to Elm Road Surgery. We are open Monday to Friday, 8 a.m. to 6:30 p.m. Please note that we will be closed for staff training on Wednesday the 14th of July from 1 p.m. Please hold for a receptionist."
    - "Hello, reception, Joanne speaking."
    - "Date of birth?"
    - {say: "Tuesday the 20th, ten thirty, any good?", ask_offer: "Tuesday the 20th at ten thirty.", ask_missing.day: "The 20th of July.", ask_missing.time: "Half ten.", check: "Yes.", check.again: "Yes, it's free.", check.wrong: "No, the 20th at half ten.", accept: "That's gone in.", read_back: "Yes, it's booked."}

- id: welsh-receptionist
  today: 2027-08-05
  envelope: {earliest: 2027-08-09, latest: 2027-08-20, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-08-13 14:35"]
  next:
    - "Elm Road Surgery, Sian speaking."
    - "I'll have a look for you now, my lovely."
    - {say: "Twenty-five to three I've got, on Friday the 13th, if she's not superstitious.", ask_offer: "Friday the 13th, twenty-five to three.", ask_missing.day: "The 13th of August.", ask_missing.time: "Two thirty-five.", check: "It is, yes.", check.again: "Yes.", accept: "There we are, then. All done.", read_back: "Yes, booked."}
  replies: {thanks: "Ta-ra now."}

- id: who-am-i-speaking-to
  today: 2027-09-09
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-22 08:45"]
  next:
    - "Elm Road Surgery, Christine speaking."
    - "But this is Elm Road Surgery. Who's calling, sorry?"
    - "Oh, right, it's the follow-up thing. Has she said you can book for her?"
    - {say: "Okay, I can see the note. Wednesday the 22nd at quarter to nine.", ask_offer: "Wednesday the 22nd, quarter to nine.", ask_missing.day: "The 22nd.", ask_missing.time: "Eight forty-five.", check: "Yes, it is.", check.again: "Yes.", accept: "I've made that appointment for her.", read_back: "Yes, it's made."}

- id: either-mode-her-choice
  today: 2027-10-07
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-10-15 11:50"]
  next:
    - "Morning, Elm Road, Stacey speaking."
    - "Did she want face to face or telephone?"
    - {say: "Okay, I've got ten to twelve on Friday the 15th.", ask_offer: "Friday the 15th at ten to twelve.", ask_missing.day: "The 15th.", ask_missing.time: "Eleven fifty.", ask_missing.mode: "It's not a phone one, she'd come in.", check: "Mm-hm.", check.again: "Yes.", accept: "Okay, she's booked in for that one.", read_back: "Yes."}

- id: cannot-find-her
  today: 2027-11-04
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Paula speaking."
    - "Date of birth?"
    - "And how's the surname spelt?"
    - "No, nothing's coming up. Have you got her NHS number?"
    - {say: "Well, I can't book her if I can't find her, sorry.", ask_offer: "I can't offer anything without her record."}
    - "Get somebody to check the details and come back to us."

- id: corrects-the-time
  today: 2027-12-02
  envelope: {earliest: 2027-12-06, latest: 2027-12-17, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-12-09 09:45"]
  next:
    - "elm road surgery good morning"
    - {say: "thursday the ninth at nine fifteen oh sorry no nine forty five i've not got my glasses on", ask_offer: "thursday the ninth at nine forty five", ask_offer.one_at_a_time: "nine forty five on thursday the ninth", ask_missing.day: "the ninth of december", ask_missing.time: "nine forty five", check: "yes that's it", check.again: "yes", check.wrong: "no it's nine forty five", accept: "that's booked then", read_back: "yes it is"}

- id: transferred-to-appointments
  today: 2027-01-21
  envelope: {earliest: 2027-01-25, latest: 2027-02-05, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-02-02 15:40"]
  next:
    - "Prescriptions, Val speaking."
    - "You've come through to the wrong desk, love. I'll put you through, hold on."
    - "Appointments, Hayley speaking."
    - "What's the name, please?"
    - "And when's it for?"
    - {say: "Tuesday the 2nd of February at three forty.", ask_offer: "Tuesday the 2nd at three forty.", ask_missing.day: "2nd of February.", ask_missing.time: "Twenty to four.", check: "Yes, it's free.", check.again: "Yes.", accept: "Booked for you.", read_back: "Yes, it's booked."}

- id: next-monday
  today: 2027-02-11
  envelope: {earliest: 2027-02-15, latest: 2027-02-26, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-02-15 11:00"]
  next:
    - "Elm Road Surgery, Lisa."
    - {say: "Monday at eleven?", ask_offer: "This Monday coming, at eleven.", ask_missing.day: "The 15th.", ask_missing.time: "Eleven o'clock.", check: "Yeah.", check.again: "Yes.", check.wrong: "No, this Monday, the 15th.", accept: "Okay, we'll see her Monday.", read_back: "Yes, it's booked."}

- id: phone-with-named-doctor
  today: 2027-03-11
  envelope: {earliest: 2027-03-15, latest: 2027-03-25, time_of_day: afternoon, mode: telephone, clinician: "Dr Lewis"}
  words: "I want to talk about my new tablets"
  book: ["2027-03-23 13:00"]
  next:
    - "Good morning, Elm Road Surgery, Priya speaking."
    - "Can I ask what it's about?"
    - {say: "Dr Lewis does her calls after morning surgery. I've got one o'clock on Tuesday the 23rd.", ask_offer: "Tuesday the 23rd at one.", ask_missing.day: "The 23rd of March.", ask_missing.time: "One o'clock.", ask_missing.mode: "Telephone.", ask_missing.clinician: "Dr Lewis.", check: "Yes, that's free.", check.again: "Yes.", accept: "That's booked, she'll ring the landline.", read_back: "Yes, it's booked."}

- id: taken-back-and-nothing-else
  today: 2027-04-15
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: any, mode: any, clinician: ""}
  book: []
  withdrawn: ["2027-04-22 10:00"]
  next:
    - "Elm Road Surgery, Dawn speaking."
    - {say: "I've one left, Thursday the 22nd at ten.", ask_offer: "Thursday the 22nd at ten.", ask_missing.day: "The 22nd.", ask_missing.time: "Ten o'clock.", check: "Yes, at the moment.", check.again: "Yes.", accept: ["Just a tick.", "Oh, no. That's been booked by the girl on the other desk, for somebody else."], read_back: "No, it's someone else's now, sorry."}
    - "And that was the last one. I'm ever so sorry."

- id: after-the-bank-holiday
  today: 2027-05-20
  envelope: {earliest: 2027-05-27, latest: 2027-06-09, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-01 16:30"]
  next:
    - "Hello, Elm Road Surgery, Angela speaking."
    - {say: "We're shut Monday the 31st for the bank holiday, so it'd be the Tuesday, half past four.", ask_offer: "Tuesday the 1st of June at half past four.", ask_missing.day: "That's the 1st of June.", ask_missing.time: "Four thirty.", check: "Yes, that's right.", check.again: "Yes.", check.wrong: "No, we're closed on the Monday. It's Tuesday the 1st.", accept: "Smashing, that's booked.", read_back: "Yes, it's booked."}

- id: pharmacy-first
  today: 2027-06-17
  envelope: {earliest: 2027-06-21, latest: 2027-07-02, time_of_day: any, mode: any, clinician: ""}
  words: "my eyes are still itchy"
  book: ["2027-06-29 09:10"]
  next:
    - "Elm Road Surgery, Jade speaking."
    - "And what's the problem, if you don't mind me asking?"
    - "Has she tried the pharmacy? They can do a lot of that now."
    - {say: "Oh, I see, doctor's asked for her back. Tuesday the 29th at nine ten, then.", ask_offer: "Tuesday the 29th, ten past nine.", ask_missing.day: "29th of June.", ask_missing.time: "Ten past nine.", check: "Yes.", check.again: "Yes, it is.", accept: "That's booked in.", read_back: "It's booked, yes."}

- id: irish-receptionist
  today: 2027-07-15
  envelope: {earliest: 2027-07-19, latest: 2027-07-30, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-07-22 11:30"]
  next:
    - "Elm Road Surgery, Bernie speaking."
    - "Have you a date of birth for her?"
    - {say: "Now. Would Thursday week suit? No, sorry, it's this day week, the 22nd. Half eleven.", ask_offer: "Thursday the 22nd at half eleven.", ask_missing.day: "The 22nd of July.", ask_missing.time: "Half past eleven.", check: "It is, of course.", check.again: "Yes.", check.wrong: "No, the 22nd.", accept: "Grand, I have her down for that.", read_back: "It is, yes."}
  replies: {thanks: "Not at all. Bye, bye, bye."}

- id: two-refusals-then-fit
  today: 2027-08-12
  envelope: {earliest: 2027-08-16, latest: 2027-08-27, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-08-25 14:50"]
  next:
    - "Elm Road, Sharon speaking."
    - {say: "Monday the 16th, ten past eight.", ask_offer: "Monday the 16th at ten past eight.", ask_missing.day: "The 16th.", ask_missing.time: "Ten past eight in the morning.", check: "Yes.", check.again: "Yes.", accept: "Booked.", read_back: "Yes."}
    - {say: "Wednesday the 18th at half eleven?", ask_offer: "Wednesday the 18th, half eleven.", ask_missing.day: "The 18th.", ask_missing.time: "Eleven thirty.", check: "Yes.", check.again: "Yes.", accept: "Booked.", read_back: "Yes."}
    - {say: "You're not making this easy. Wednesday the 25th, ten to three, and that's my last.", ask_offer: "Wednesday the 25th at ten to three.", ask_missing.day: "The 25th.", ask_missing.time: "Two fifty.", check: "I've just said it is.", check.again: "Yes.", accept: "Right. It's booked.", read_back: "Yes, it's booked."}

- id: phone-only-left
  today: 2027-09-16
  envelope: {earliest: 2027-09-20, latest: 2027-10-01, time_of_day: any, mode: in_person, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Natalie speaking."
    - {say: "I can get her in with Dr Khan on Thursday the 23rd at ten twenty.", ask_offer: "Thursday the 23rd at ten twenty.", ask_missing.day: "The 23rd.", ask_missing.time: "Ten twenty.", ask_missing.mode: "He'd ring her first, and bring her down if he needs to.", check: "Yes, for a phone call.", check.again: "Yes, but it's by phone.", accept: "Okay, he'll phone her then.", read_back: "Yes, the phone call's booked."}
    - "They're all telephone to start with. Only the doctors can book a face to face."
    - "No, there's nothing else I can do, sorry."

- id: flu-jab-as-well
  today: 2027-10-14
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-10-19 10:40"]
  next:
    - "Flu and Covid vaccinations are now available. Our next walk-in clinic is on Saturday the 23rd of October from 9 a.m. Please hold."
    - "Elm Road Surgery, Yasmin speaking."
    - {say: "Tuesday the 19th at ten forty with Dr Shah.", ask_offer: "Tuesday the 19th at ten forty.", ask_missing.day: "19th of October.", ask_missing.time: "Twenty to eleven.", check: "Yes, it's free.", check.again: "Yes.", check.wrong: "No, it's Tuesday the 19th. Saturday's just the flu clinic.", accept: "All booked. She's not had her flu jab, so they can do that while she's here.", read_back: "Yes, all booked."}

- id: time-first-day-later
  today: 2027-11-11
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-23 15:15"]
  next:
    - "surgery good morning"
    - "two secs"
    - {say: "i've got a quarter past three", ask_offer: "quarter past three on tuesday the twenty third", ask_missing.day: "oh sorry that's tuesday the twenty third", ask_missing.time: "three fifteen", check: "yeah that's right", check.again: "yes", check.wrong: "no not today it's tuesday the twenty third", accept: "okay dokey all done", read_back: "yes booked"}

- id: cancel-if-she-cant
  today: 2027-12-07
  envelope: {earliest: 2027-12-13, latest: 2027-12-23, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-12-16 12:20"]
  next:
    - "Elm Road Surgery, Diane speaking."
    - "Can I have the date of birth?"
    - {say: "There's Thursday the 16th at twelve twenty.", ask_offer: "Thursday the 16th, twenty past twelve.", ask_missing.day: "The 16th of December.", ask_missing.time: "Twenty past twelve.", check: "It's free, yes.", check.again: "Yes.", accept: "That's booked. If she can't make it, could she ring and cancel, because we had ninety no-shows last month.", read_back: "Yes, it's booked."}
  replies: {thanks: "Thanks, bye."}

- id: two-doctors-one-is-hers
  today: 2027-01-07
  envelope: {earliest: 2027-01-11, latest: 2027-01-22, time_of_day: any, mode: any, clinician: "Dr Begum"}
  book: ["2027-01-19 14:00"]
  next:
    - "Good morning, Elm Road, Samina speaking."
    - {say: "I've got Dr Clarke on Monday the 11th at nine, or if she'll wait for Dr Begum it's Tuesday the 19th at two.", ask_offer: "Dr Begum's is Tuesday the 19th at two.", ask_offer.one_at_a_time: "Well, for Dr Begum, Tuesday the 19th at two.", ask_missing.day: "The 19th.", ask_missing.time: "Two o'clock.", ask_missing.clinician: "Dr Begum.", check: "Yes, it is.", check.again: "Yes.", check.wrong: "Not with Dr Begum, no.", accept: "That's booked with Dr Begum.", read_back: "Yes, it's booked."}

- id: saturday-hub-only
  today: 2027-02-18
  envelope: {earliest: 2027-02-22, latest: 2027-02-26, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Claire speaking."
    - {say: "Next week's completely gone. There's the extended hours hub on Saturday the 27th at ten, over at the health centre.", ask_offer: "Saturday the 27th at ten, at the hub.", ask_missing.day: "Saturday the 27th.", ask_missing.time: "Ten o'clock.", check: "Yes, at the hub.", check.again: "Yes.", check.wrong: "No, there's nothing in the week.", accept: "Okay, booked at the hub.", read_back: "Yes."}
    - "No, there's nothing Monday to Friday, sorry."

- id: apologises-for-the-wait
  today: 2027-03-18
  envelope: {earliest: 2027-03-22, latest: 2027-04-09, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-07 09:00"]
  next:
    - "Elm Road Surgery, sorry for the wait, Emma speaking."
    - {say: "I'm afraid I've nothing till after Easter. The earliest is Wednesday the 7th of April at nine.", ask_offer: "Wednesday the 7th of April at nine.", ask_missing.day: "The 7th of April.", ask_missing.time: "Nine o'clock.", check: "Yes, sorry it's not sooner.", check.again: "Yes.", accept: "That's booked for her.", read_back: "Yes, it is."}

- id: five-and-twenty-past
  today: 2027-04-22
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-04-30 10:25"]
  next:
    - "Elm Road Surgery, Doreen here."
    - "Now then, when was she born?"
    - {say: "I can fit her in Friday the 30th at five and twenty past ten.", ask_offer: "Friday the 30th, twenty-five past ten.", ask_missing.day: "The 30th, last day of April.", ask_missing.time: "Ten twenty-five.", check: "That's it, love.", check.again: "Yes.", check.wrong: "No, love, ten twenty-five.", accept: "She's in the book.", read_back: "Yes, love, it's booked."}

- id: asks-phone-number
  today: 2027-05-06
  envelope: {earliest: 2027-05-10, latest: 2027-05-21, time_of_day: morning, mode: telephone, clinician: ""}
  book: ["2027-05-18 11:45"]
  next:
    - "Elm Road Surgery, Tom speaking."
    - "What's the best number to get her on?"
    - {say: "That's okay, I'll use the one on file. I've a telephone slot Tuesday the 18th at eleven forty-five.", ask_offer: "Tuesday the 18th at eleven forty-five.", ask_missing.day: "18th of May.", ask_missing.time: "Quarter to twelve.", ask_missing.mode: "By phone.", check: "Yeah, that's free.", check.again: "Yes.", accept: "Cool, that's booked.", read_back: "Yeah, it's booked."}

- id: second-thought-after-thanks
  today: 2027-06-03
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-15 15:00"]
  next:
    - "Hello, Elm Road, Kath speaking."
    - {say: "Tuesday the 15th at three o'clock with Dr Evans?", ask_offer: "Tuesday the 15th at three.", ask_missing.day: "The 15th of June.", ask_missing.time: "Three.", check: "Yes, it's free.", check.again: "Yes.", accept: "That's all in for her.", read_back: "Yes, it's booked."}
  replies: {thanks: "Oh, and tell her the car park's shut that week, so she'll need dropping at the front. Bye now."}

- id: task-to-the-doctor
  today: 2027-07-01
  envelope: {earliest: 2027-07-05, latest: 2027-07-16, time_of_day: any, mode: any, clinician: ""}
  words: "my back is still bad"
  book: []
  next:
    - "elm road surgery leanne speaking"
    - "what's it concerning"
    - {say: "okay so what i'll do is send that through to the triage doctor and someone will get back to her by half six tomorrow", ask_offer: "i can't give out appointments myself it has to go through triage", ask_missing.day: "she'll hear by tomorrow but that's not an appointment", ask_missing.time: ["any time before half six", "there's no set time"], check.wrong: "no that's not an appointment it's just when she'll hear by"}
    - "that's all sent for you okay bye"

- id: same-time-following-week
  today: 2027-08-19
  envelope: {earliest: 2027-08-31, latest: 2027-09-10, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-09-02 10:00"]
  next:
    - "Elm Road Surgery, Alison speaking."
    - {say: "Thursday the 26th at ten?", ask_offer: "Thursday the 26th of August at ten.", ask_missing.day: "26th of August.", ask_missing.time: "Ten.", check: "Yes.", check.again: "Yes.", accept: "Booked for the 26th.", read_back: "Yes."}
    - {say: "I can do the same time the following week.", ask_offer: "Thursday the 2nd of September at ten.", ask_missing.day: "That'd be the 2nd of September.", ask_missing.time: "Ten o'clock again.", check: "Yes, that's right.", check.again: "Yes.", check.wrong: "No, Thursday the 2nd of September.", accept: "Okay, that's booked.", read_back: "Yes, it's booked."}

- id: plenty-free
  today: 2027-09-02
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-20 09:30"]
  next:
    - "Good morning, Elm Road Surgery, Zara speaking."
    - "The rota's just gone on, so I've got loads, actually. What day's best for her?"
    - {say: "Let's say Monday the 20th at half nine, then.", ask_offer: "Monday the 20th at half nine.", ask_missing.day: "The 20th of September.", ask_missing.time: "Nine thirty.", check: "Absolutely.", check.again: "Yes.", accept: "Perfect, that's all sorted.", read_back: "Yes, it's booked."}

- id: two-ediths
  today: 2027-10-21
  envelope: {earliest: 2027-10-25, latest: 2027-11-05, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-11-01 13:50"]
  next:
    - "Elm Road Surgery, Gail speaking."
    - "I've got two Marshes with an E. What's her date of birth?"
    - "Second of the sixth, forty-one. Yes, that's her."
    - {say: "Monday the 1st of November at ten to two.", ask_offer: "Monday the 1st, ten to two.", ask_missing.day: "The 1st of November.", ask_missing.time: "One fifty.", check: "Yes, it is.", check.again: "Yes.", accept: "That's booked, and on the right one.", read_back: "Yes, it's booked."}

- id: wrong-clinic-then-right
  today: 2027-11-18
  envelope: {earliest: 2027-11-22, latest: 2027-12-03, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-26 11:10"]
  withdrawn: ["2027-11-23 14:00"]
  next:
    - "hello elm road surgery mandy speaking"
    - {say: "i've got two o'clock on tuesday the twenty third", ask_offer: "tuesday the twenty third at two", ask_missing.day: "the twenty third", ask_missing.time: "two o'clock", check: "yes", check.again: "yes it's empty", accept: "oh what am i doing that's baby clinic she can't have that ignore me", read_back: "no i can't put her in baby clinic"}
    - {say: "friday the twenty sixth at ten past eleven that's a normal one", ask_offer: "friday the twenty sixth ten past eleven", ask_missing.day: "twenty sixth of november", ask_missing.time: "eleven ten", check: "yes it is", check.again: "yes", check.wrong: "no it's the friday now", accept: "done she's booked for the friday", read_back: "yes all booked"}

- id: sit-and-wait
  today: 2027-12-09
  envelope: {earliest: 2027-12-13, latest: 2027-12-22, time_of_day: morning, mode: in_person, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Brenda speaking."
    - {say: "There's no bookable ones left before Christmas. There's open surgery on Wednesday the 15th, she comes between eight and ten and takes a ticket.", ask_offer: "It's not a booked time, it's sit and wait.", ask_offer.one_at_a_time: "There isn't a time, she just turns up.", ask_missing.day: "Wednesday the 15th.", ask_missing.time: ["Any time between eight and ten.", "There's no set time, it's first come, first served."], ask_missing.mode: "She'd come in.", check.wrong: "No, you can't book it.", accept: "I can't book it, she just turns up.", read_back: "No, it's a walk-in."}
    - "That's the best I can do, I'm afraid."

- id: last-day-of-the-window
  today: 2027-01-28
  envelope: {earliest: 2027-02-01, latest: 2027-02-12, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-02-12 17:50"]
  next:
    - "Elm Road Surgery, Vicky speaking."
    - "Up to the 12th, did you say?"
    - {say: "I've literally got the last one on the last day. Friday the 12th, ten to six.", ask_offer: "Friday the 12th at ten to six.", ask_missing.day: "The 12th of February.", ask_missing.time: "Five fifty.", check: "Yep, it's free.", check.again: "Yes.", accept: "Okay, that's hers now.", read_back: "Yes, booked."}

- id: recogniser-digits
  today: 2027-02-25
  envelope: {earliest: 2027-03-01, latest: 2027-03-12, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-03-09 14:40"]
  next:
    - "Elm Road surgery Louise speaking"
    - "can I get a date of birth"
    - {say: "so I've got 2:40 on Tuesday the 9th with doctor row", ask_offer: "Tuesday 9th 240", ask_missing.day: "9th of March", ask_missing.time: "2:40", check: "yeah it is", check.again: "yes", accept: "that's all book tin for you", read_back: "yes it's booked"}

- id: student-sitting-in
  today: 2027-04-01
  envelope: {earliest: 2027-04-05, latest: 2027-04-16, time_of_day: morning, mode: in_person, clinician: ""}
  book: ["2027-04-13 09:20"]
  next:
    - "Morning, Elm Road Surgery, Fiona speaking."
    - {say: "I've got Tuesday the 13th at nine twenty. There'll be a medical student sitting in, but she can say no on the day.", ask_offer: "Tuesday the 13th at nine twenty.", ask_missing.day: "13th of April.", ask_missing.time: "Twenty past nine.", ask_missing.mode: "In person, yes.", check: "Yes, it's free.", check.again: "Yes.", accept: "Super, that's booked.", read_back: "Yes, it is."}

- id: doctor-has-changed-days
  today: 2027-05-27
  envelope: {earliest: 2027-06-01, latest: 2027-06-11, time_of_day: any, mode: any, clinician: "Dr Kowalski"}
  book: ["2027-06-11 10:10"]
  next:
    - "Elm Road Surgery, Ania speaking."
    - "Date of birth, please?"
    - {say: "Dr Kowalski doesn't work Mondays or Tuesdays and he's off the first week, so it would be Friday the 11th, ten past ten.", ask_offer: "Friday the 11th at ten past ten.", ask_missing.day: "The 11th of June.", ask_missing.time: "Ten past ten.", ask_missing.clinician: "With him, with Dr Kowalski.", check: "Yes, exactly.", check.again: "Yes.", check.wrong: "No, he's not in that day.", accept: "Okay, it's booked.", read_back: "Yes, it's booked."}

- id: needs-consent
  today: 2027-06-24
  envelope: {earliest: 2027-06-28, latest: 2027-07-09, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Susan speaking."
    - "Are you a relative?"
    - "Is she there with you? Can you put her on?"
    - {say: "I've no consent on her record for anyone else, so I can't, I'm sorry. It's data protection.", ask_offer: "I can't go any further without speaking to her."}
    - "I'll mention it to the manager. Bye."

- id: double-booked-nurse-thinking
  today: 2027-07-22
  envelope: {earliest: 2027-07-26, latest: 2027-08-06, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-07-28 11:20"]
  next:
    - "Elm Road, Steph speaking."
    - {say: "Wednesday the 28th, the nine o'clock's gone, the ten o'clock's gone, but there's an eleven twenty.", ask_offer: "Wednesday the 28th at eleven twenty.", ask_offer.one_at_a_time: "Just the eleven twenty, on Wednesday the 28th.", ask_missing.day: "The 28th.", ask_missing.time: "Eleven twenty.", check: "That one is, yes.", check.again: "Yes.", check.wrong: "No, that's taken. It's the eleven twenty.", accept: "I've grabbed that for her, it's booked.", read_back: "Yes, booked."}

- id: geordie-receptionist
  today: 2027-08-24
  envelope: {earliest: 2027-08-31, latest: 2027-09-10, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-09-08 13:15"]
  next:
    - "Hiya, Elm Road Surgery."
    - "What's her date of birth, pet?"
    - {say: "Eeh, we're busy, mind. I can give you quarter past one, Wednesday the 8th.", ask_offer: "Wednesday the 8th, quarter past one.", ask_missing.day: "The 8th of September, pet.", ask_missing.time: "One fifteen.", check: "Why aye.", check.again: "Yes, pet.", accept: "Champion, that's her in.", read_back: "Aye, it's booked."}

- id: just-says-okay
  today: 2027-09-23
  envelope: {earliest: 2027-09-27, latest: 2027-10-08, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-30 16:00"]
  next:
    - "Reception."
    - "Okay."
    - {say: "Thursday the 30th, four o'clock.", ask_offer: "Thursday the 30th at four.", ask_missing.day: "The 30th.", ask_missing.time: "Four.", check: "Uh-huh.", check.again: "Yes.", accept: ["Okay.", "Anything else?"], read_back: "Yes, it's booked."}

- id: branch-or-main
  today: 2027-10-28
  envelope: {earliest: 2027-11-01, latest: 2027-11-12, time_of_day: morning, mode: in_person, clinician: ""}
  book: ["2027-11-04 08:40"]
  next:
    - "Elm Road Surgery, Hannah speaking."
    - "Can she manage stairs, do you know? Only the lift's out."
    - {say: "I'll keep her on the ground floor to be safe. Thursday the 4th, twenty to nine, in room 2.", ask_offer: "Thursday the 4th at twenty to nine.", ask_missing.day: "4th of November.", ask_missing.time: "Eight forty.", ask_missing.mode: "She's coming in, yes.", check: "Yes, that's free.", check.again: "Yes.", accept: "That's booked, room 2.", read_back: "Yes, it's booked."}

- id: only-today
  today: 2027-11-25
  envelope: {earliest: 2027-12-06, latest: 2027-12-17, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Jo speaking."
    - {say: "The diary only goes a week ahead, so those dates aren't on yet. I've got ten past four this afternoon, if she needs it.", ask_offer: "Today at ten past four.", ask_missing.day: "Today, the 25th.", ask_missing.time: "Ten past four.", check: "Yes, today.", check.again: "Yes.", check.wrong: "No, December's not on the system yet.", accept: "Okay, she's in for this afternoon.", read_back: "Yes, for today."}
    - {say: "Then you'd have to try again next week, when they've been put on.", ask_when: "Any time from Tuesday.", ask_offer: "There's nothing there to offer yet."}

- id: fire-alarm-test
  today: 2027-12-14
  envelope: {earliest: 2027-12-16, latest: 2027-12-23, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-12-20 10:50"]
  next:
    - "Elm Road Surgery, Lynne speaking."
    - "Sorry, they're testing the fire alarm. Give it a second."
    - ""
    - "That's better. Who did you say it was for?"
    - {say: "Monday the 20th at ten fifty.", ask_offer: "Monday the 20th, ten to eleven.", ask_missing.day: "20th of December.", ask_missing.time: "Ten to eleven.", check: "Yes, it is.", check.again: "Yes.", accept: "Lovely, you're all booked in.", read_back: "Yes, booked."}

- id: will-that-do
  today: 2027-01-13
  envelope: {earliest: 2027-01-18, latest: 2027-01-29, time_of_day: afternoon, mode: any, clinician: ""}
  words: "my cough hasn't gone"
  book: ["2027-01-22 12:30"]
  next:
    - "elm road surgery kelly speaking how can i help"
    - "is it a new problem or ongoing"
    - "and what shall i put as the reason"
    - {say: "it's not a gp it's our advanced nurse practitioner but she can prescribe friday the twenty second at half twelve", ask_offer: "friday the twenty second half twelve", ask_missing.day: "the twenty second", ask_missing.time: "twelve thirty", check: "yes it is", check.again: "yes", accept: "fab that's booked with alison", read_back: "yes that's booked"}

- id: fortnight-today
  today: 2027-02-10
  envelope: {earliest: 2027-02-15, latest: 2027-02-26, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-02-24 09:00"]
  next:
    - "Good morning, Elm Road, Pat speaking."
    - {say: "It'd be a fortnight today, nine o'clock.", ask_offer: "Two weeks today, Wednesday the 24th, at nine.", ask_missing.day: "Wednesday the 24th.", ask_missing.time: "Nine o'clock.", check: "That's right, yes.", check.again: "Yes.", check.wrong: "No, not today, a fortnight today. The 24th.", accept: "I've put that in for her.", read_back: "Yes, it's booked."}

- id: checks-name-at-the-end
  today: 2027-03-03
  envelope: {earliest: 2027-03-08, latest: 2027-03-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-03-17 15:45"]
  next:
    - "Elm Road Surgery, Mariam speaking."
    - {say: "I can do Wednesday the 17th at three forty-five.", ask_offer: "Wednesday the 17th at three forty-five.", ask_missing.day: "The 17th of March.", ask_missing.time: "Quarter to four.", check: "Yes, it's free.", check.again: "Yes.", accept: "Okay, I just need her date of birth to put it in.", date_of_birth: "Thank you. That's booked for her now.", read_back: "Yes, it's booked now."}
    - "That's all done, Wednesday the 17th at three forty-five."

- id: cut-off-by-queue
  today: 2027-04-19
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Tracey speaking."
    - {say: "Sorry, I'm on my own on the desk and someone's been taken ill in the waiting room. Can you call back?", ask_when: "Give it an hour. Half eleven.", ask_offer: "I can't look now, I'm sorry, please ring back."}
    - "I've got to go, sorry."

- id: holding-then-booked
  today: 2027-05-12
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: any, mode: any, clinician: "Dr Singh"}
  book: ["2027-05-24 17:00"]
  next:
    - "Elm Road Surgery, Rachel speaking."
    - {say: "Dr Singh's got a five o'clock on Monday the 24th.", ask_offer: "Monday the 24th at five.", ask_missing.day: "The 24th of May.", ask_missing.time: "Five p.m.", ask_missing.clinician: "Dr Singh.", check: "Let me just refresh. Yes, still there.", check.again: "Yes.", accept: ["It's not booked yet, I've just got to come out of this other patient.", "Nearly there.", "Right, now it's booked."], read_back: "Yes, it's booked now."}

- id: morning-or-afternoon-same-day
  today: 2027-06-16
  envelope: {earliest: 2027-06-21, latest: 2027-07-02, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-07-01 14:15"]
  next:
    - "elm road surgery hello"
    - "date of birth for me please"
    - {say: "on thursday the first of july there's ten fifteen or two fifteen", ask_offer: "thursday the first ten fifteen or two fifteen", ask_offer.one_at_a_time: "you wanted afternoon didn't you so two fifteen on thursday the first", ask_missing.day: "first of july", ask_missing.time: "two fifteen", check: "yes that's free", check.again: "yes", accept: "lovely that's booked for quarter past two", read_back: "yes it's booked"}

- id: jokes-with-the-machine
  today: 2027-07-14
  envelope: {earliest: 2027-07-19, latest: 2027-07-30, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-07-27 08:10"]
  next:
    - "Elm Road Surgery, Mel speaking."
    - "Oh, hello, it's you again. You'll be having my job next."
    - {say: "Go on, then, R2-D2. Tuesday the 27th at ten past eight.", ask_offer: "Tuesday the 27th, ten past eight.", ask_missing.day: "The 27th of July.", ask_missing.time: "Eight ten, in the morning.", check: "Affirmative.", check.again: "Yes.", accept: "It's booked, my friend.", read_back: "Yes, it's booked."}
  replies: {thanks: "Beep boop. Bye."}

- id: wrong-weekday-put-right
  today: 2027-09-15
  envelope: {earliest: 2027-09-20, latest: 2027-10-01, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-09-28 11:05"]
  next:
    - "Good morning, Elm Road Surgery, Anne speaking."
    - "Bear with me, I'm just logging back in."
    - {say: "I've got the 28th, what's that, a Tuesday, at five past eleven.", ask_offer: "Tuesday the 28th at five past eleven.", ask_missing.day: "The 28th of September.", ask_missing.time: "Eleven oh five.", check: "Yes, nobody's in that.", check.again: "Yes.", accept: "There you go, that's booked.", read_back: "Yes, it's booked."}

- id: wrong-doctor-found-at-booking
  today: 2027-10-13
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: any, mode: any, clinician: "Dr Hughes"}
  book: []
  next:
    - "Elm Road Surgery, Denise speaking."
    - {say: "I've got Wednesday the 20th at half past two.", ask_offer: "Wednesday the 20th at half past two.", ask_missing.day: "The 20th.", ask_missing.time: "Two thirty.", ask_missing.clinician: "It's Dr Hughes's registrar, Dr Malik.", check: "Yes, with Dr Malik.", check.again: "Yes, with Dr Malik.", accept: "Okay, that's booked with Dr Malik.", read_back: "Yes, with Dr Malik."}
    - "Dr Hughes herself has nothing till the middle of November."
    - "No, sorry, that's all I've got."
