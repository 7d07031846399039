# Model-written without sight of the code, and since fitted to. The format is in tests/rebooking/receptionists.py.
- id: plain-sandra
  today: 2027-04-06
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-04-14 09:20"]
  next:
    - "Good morning, Elm Road Surgery, Sandra speaking, how can I help?"
    - "Can I take her date of birth, please?"
    - say: "I can do Wednesday the 14th at twenty past nine with Dr Patel."
      ask_missing.day: "The 14th of April."
      ask_missing.time: "Twenty past nine."
      ask_offer: "Wednesday the 14th, nine twenty."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "Lovely, that's all booked in for her."
      read_back: "It is, yes."
  replies:
    thanks: "You're welcome, bye now."
- id: lowercase-busy
  today: 2027-04-06
  envelope: {earliest: 2027-04-07, latest: 2027-04-16, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-13 15:40"]
  next:
    - "elm road surgery"
    - "date of birth"
    - "and the name again"
    - "right erm next one i've got is tuesday"
    - say: "tuesday the thirteenth three forty"
      ask_missing.day: "thirteenth"
      ask_missing.time: "three forty"
      ask_offer: "thirteenth at three forty"
      check: "yep"
      check.again: "yes"
      accept: ["okay", "done"]
      read_back: "yep she's in"
- id: menu-and-queue
  today: 2027-05-11
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-05-20 14:10"]
  next:
    - "Thank you for calling Elm Road Surgery. If this is a life threatening emergency please hang up and dial 999. Calls are recorded for training and monitoring purposes."
    - "You are number three in the queue."
    - "You are number one in the queue."
    - "Hiya, thanks for holding, you're through to Kelly."
    - "What's her date of birth?"
    - say: "So there's ten past two on Thursday the 20th, would that be any good?"
      ask_missing.day: "Thursday the 20th."
      ask_missing.time: "Ten past two."
      ask_offer: "Ten past two on the 20th."
      check: "It is, yeah."
      check.again: "Yes, it is."
      accept: ["I'll just pop her in.", "There we go, that's in the diary."]
      read_back: "Yep, all done."
- id: asks-reason
  today: 2027-06-08
  envelope: {earliest: 2027-06-14, latest: 2027-06-25, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-06-17 11:00"]
  words: "my shoulder is no better"
  next:
    - "Elm Road, good morning."
    - "And can I ask what it's regarding? The doctors like us to put a little note."
    - "Oh, bless her. Date of birth?"
    - say: "Right, she can come in and see Dr Hughes a week on Thursday at eleven."
      ask_missing.day: "That's the 17th."
      ask_missing.time: "Eleven o'clock."
      ask_offer: "Thursday the 17th at eleven."
      check: "That's right."
      check.again: "Yes."
      accept: "That's booked. Tell her to use the check in screen when she arrives."
      read_back: "Yes, that's booked."
      ask_missing.mode: "Here at the surgery."
- id: nothing-at-all
  today: 2027-09-07
  envelope: {earliest: 2027-09-08, latest: 2027-09-17, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Maureen."
    - "Let me have a look for you."
    - "I've got absolutely nothing, I'm afraid. We're two doctors down."
    - "No, sorry. Try again next week."
- id: afternoon-first
  today: 2027-10-05
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-10-19 08:50"]
  next:
    - "Surgery, good morning."
    - "Date of birth for the patient?"
    - say: "I've a quarter past four on Monday the 11th."
      ask_missing.day: "The 11th."
      ask_missing.time: "Quarter past four."
      ask_offer: "Monday the 11th, four fifteen."
    - "Oh, you did say morning, sorry. Hang on."
    - say: "Ten to nine on Tuesday the 19th?"
      ask_missing.day: "The 19th."
      ask_missing.time: "Ten to nine, eight fifty."
      ask_offer: "Tuesday the 19th at eight fifty."
      check: "Yes, that one's available."
      check.again: "Yes."
      accept: "Okay, she's booked in."
      read_back: "She is, yes."
- id: choice-of-two
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-09 10:30", "2027-11-11 15:00"]
  next:
    - "Hello, Elm Road Surgery, Priya speaking."
    - "Could you confirm the date of birth?"
    - say: "I've got Tuesday the 9th at half ten or Thursday the 11th at three, whichever suits."
      ask_missing.day: "The 9th."
      ask_missing.time: "Half past ten."
      ask_offer: "Tuesday the 9th at half ten."
      check: "Yes, that's fine."
      check.again: "Yes."
      accept: "Perfect, I've booked that for her."
      read_back: "Yes, it's booked."
      ask_offer.one_at_a_time: "Let's say the Tuesday then, half ten."
- id: sniped-online
  today: 2027-03-02
  envelope: {earliest: 2027-03-08, latest: 2027-03-19, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-03-16 11:20"]
  withdrawn: ["2027-03-10 09:10"]
  next:
    - "Elm Road Surgery, Debbie."
    - say: "There's a ten past nine on Wednesday the 10th."
      ask_missing.day: "The 10th."
      ask_missing.time: "Ten past nine."
      ask_offer: "Wednesday the 10th, ten past nine."
      check: "It's showing free, yeah."
      check.again: "Yes."
      accept: "Oh, you're joking. Somebody's just had it online while I was typing."
      read_back: "No, it's gone, sorry."
    - say: "I can do Tuesday the 16th at twenty past eleven instead."
      ask_missing.day: "The 16th."
      ask_missing.time: "Eleven twenty."
      ask_offer: "Tuesday the 16th, eleven twenty."
      check: "Yes, I've got it held."
      check.again: "Yes."
      accept: "Got it that time. She's booked."
      read_back: "Yes, that's booked."
- id: named-doctor
  today: 2027-04-13
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: any, mode: any, clinician: "Dr Rao"}
  book: ["2027-04-27 16:20"]
  next:
    - "Good morning, Elm Road."
    - "Who's the patient, sorry?"
    - say: "Dr Rao's first one is Tuesday the 27th at twenty past four."
      ask_missing.day: "The 27th."
      ask_missing.time: "Four twenty."
      ask_offer: "Tuesday the 27th, four twenty, Dr Rao."
      check: "Yes it is."
      check.again: "Yes."
      accept: "That's all sorted for her."
      read_back: "Yes, booked with Dr Rao."
      ask_missing.clinician: "Dr Rao."
- id: triage-only
  today: 2027-05-11
  envelope: {earliest: 2027-05-12, latest: 2027-05-21, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, care navigator speaking."
    - "We don't book over the phone any more, it all has to go through the online form and the doctor triages it."
    - "I can't, I'm sorry, the system won't let me until it's been triaged."
    - "Okay, bye."
- id: phone-slot
  today: 2027-06-01
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: any, mode: telephone, clinician: ""}
  book: ["2027-06-09 12:30"]
  next:
    - "hello elm road surgery jackie speaking"
    - "what's the date of birth my love"
    - say: "i can get dr evans to give her a ring on wednesday the ninth at half twelve"
      ask_missing.day: "the ninth my love"
      ask_missing.time: "half past twelve"
      ask_offer: "wednesday the ninth half twelve"
      check: "yes my love"
      check.again: "yes"
      accept: "that's on for her it'll come up as a withheld number"
      read_back: "yes it's all on"
      ask_missing.mode: "telephone"
- id: tomorrow-cancellation
  today: 2027-09-14
  envelope: {earliest: 2027-09-15, latest: 2027-09-24, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-09-15 10:10"]
  next:
    - "Elm Road Surgery."
    - "Ooh, you might be in luck."
    - say: "I've just had a cancellation for tomorrow, ten past ten."
      ask_missing.day: "Tomorrow, the 15th."
      ask_missing.time: "Ten past ten."
      ask_offer: "Tomorrow morning at ten past ten."
      check: "Yes, the other lady's cancelled so it's hers if she wants it."
      check.again: "Yes."
      accept: "Brilliant, she's in. We'll see her tomorrow."
      read_back: "Yes, booked."
- id: is-it-a-robot
  today: 2027-10-12
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-21 14:40"]
  next:
    - "Elm Road Surgery, Lorraine speaking."
    - "Sorry, is this a real person?"
    - "Oh, it's that new thing. Right. Go on then, date of birth."
    - say: "Thursday the 21st, twenty to three."
      ask_missing.day: "21st of October."
      ask_missing.time: "Twenty to three."
      ask_offer: "Thursday. The 21st. Two forty."
      check: "Yes."
      check.again: "Yes."
      accept: "It's booked. Feels daft talking to a computer."
      read_back: "Yes, it's booked."
- id: spell-it
  today: 2027-11-09
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-11-24 13:50"]
  next:
    - "Good morning, surgery."
    - "Was that Marsh or March? Can you spell it for me?"
    - "Got her. Bear with."
    - say: "How about the 24th at ten to two?"
      ask_missing.day: "Wednesday the 24th."
      ask_missing.time: "Ten to two."
      ask_offer: "Wednesday the 24th at one fifty."
      check: "Yeah, that's free."
      check.again: "Yes."
      accept: "No problem, that's booked."
      read_back: "Yeah."
- id: already-has-one
  today: 2027-03-09
  envelope: {earliest: 2027-03-15, latest: 2027-03-25, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Gill speaking."
    - "Date of birth, please."
    - say: "She's already got one, she's down for Thursday the 18th at ten with Dr Shah."
      ask_offer: "She's already booked on the 18th at ten, I wouldn't put another in."
      check.wrong: "No, that's the one she's already got."
    - "I'd just leave it at that one, we can't hold two for the same thing."
- id: day-then-time
  today: 2027-04-20
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-04-29 09:45"]
  next:
    - "Elm Road, Tom speaking."
    - say: "Would Thursday be okay? Next week, that is."
      ask_missing.day: "The 29th."
      ask_missing.time: "I've got nine forty five."
      ask_offer: "Thursday the 29th, nine forty five."
      check: "Yep, that's available."
      check.again: "Yes."
      accept: "Cool, that's booked in."
      read_back: "It is."
- id: self-correct
  today: 2027-05-18
  envelope: {earliest: 2027-05-24, latest: 2027-06-04, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-05-26 11:30"]
  next:
    - "elm road surgery good morning"
    - "just bringing her up now"
    - say: "i've got tuesday at half eleven no sorry i tell a lie it's wednesday wednesday the twenty sixth"
      ask_missing.day: "the twenty sixth"
      ask_missing.time: "half eleven"
      ask_offer: "wednesday the twenty sixth at half eleven"
      check: "that's the one"
      check.again: "yes"
      accept: "right you are that's booked"
      read_back: "yes all booked"
      check.wrong: "no it's the wednesday i misread it"
- id: phone-when-f2f-wanted
  today: 2027-06-15
  envelope: {earliest: 2027-06-21, latest: 2027-07-02, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-06-29 15:10"]
  next:
    - "Elm Road Surgery, Nicola."
    - say: "I've got a telephone appointment Monday the 21st at ten."
      ask_missing.day: "The 21st."
      ask_missing.time: "Ten."
      ask_offer: "Monday the 21st at ten, on the phone."
      ask_missing.mode: "That's telephone."
    - say: "Face to face, you're looking at Tuesday the 29th, ten past three."
      ask_missing.day: "The 29th."
      ask_missing.time: "Ten past three."
      ask_offer: "Tuesday the 29th at ten past three."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "I've put her in for that."
      read_back: "Yes, she's booked."
      ask_missing.mode: "Face to face."
- id: address-check
  today: 2027-09-21
  envelope: {earliest: 2027-09-27, latest: 2027-10-08, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-10-01 08:30"]
  next:
    - "Good morning, Elm Road Surgery, how can I help you?"
    - "Date of birth?"
    - "And the first line of the address?"
    - "That's okay, we've only got the one Edith Marsh."
    - say: "Friday the 1st of October at half eight, or is that too early for her?"
      ask_missing.day: "The 1st of October."
      ask_missing.time: "Eight thirty."
      ask_offer: "Friday the 1st, eight thirty."
      check: "It's free, yes."
      check.again: "Yes."
      accept: "All booked. She'll get a text."
      read_back: "Yes."
- id: ring-at-eight
  today: 2027-10-05
  envelope: {earliest: 2027-10-06, latest: 2027-10-15, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road."
    - "Everything's gone for today, you'll need to ring back at eight tomorrow when they're released."
    - "There's no pre bookables, it's all on the day."
  replies:
    ask_when: "Eight o'clock, on the dot."
- id: scots-morag
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-11-12 10:15"]
  next:
    - "Elm Road Surgery, Morag speaking."
    - "Just give me a wee second."
    - say: "I could fit her in on Friday the 12th at quarter past ten."
      ask_missing.day: "The 12th."
      ask_missing.time: "Quarter past ten."
      ask_offer: "Friday the 12th, quarter past ten."
      check: "Aye, that's free."
      check.again: "Aye. Yes."
      accept: "That's her booked in."
      read_back: "Aye, that's her in."
  replies:
    thanks: "No bother, cheerio."
- id: geordie
  today: 2027-03-02
  envelope: {earliest: 2027-03-08, latest: 2027-03-19, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-03-11 16:00"]
  next:
    - "elm road surgery"
    - "what's her date of birth pet"
    - say: "there's nowt monday or tuesday but i've got four o'clock thursday the eleventh"
      ask_missing.day: "the eleventh pet"
      ask_missing.time: "four o'clock"
      ask_offer: "thursday the eleventh at four"
      check: "it is pet"
      check.again: "yes"
      accept: "champion that's all booked"
      read_back: "it is aye"
      check.wrong: "no just the thursday pet"
- id: doctor-on-leave
  today: 2027-04-06
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: any, mode: any, clinician: "Dr Okafor"}
  book: []
  next:
    - "Elm Road Surgery, Anne speaking."
    - "Dr Okafor's on annual leave till the 4th of May, I'm afraid."
    - say: "I could do the locum, Dr Green, Wednesday the 14th at ten."
      ask_missing.day: "The 14th."
      ask_missing.time: "Ten."
      ask_offer: "Wednesday the 14th at ten with Dr Green."
      ask_missing.clinician: "Dr Green, the locum."
    - "Then no, there's nothing till she's back."
- id: desk-interruption
  today: 2027-05-04
  envelope: {earliest: 2027-05-10, latest: 2027-05-21, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-05-13 09:30"]
  next:
    - "Elm Road Surgery, can you hold a moment?"
    - "Just take a seat, Mr Davies, she'll call you through."
    - "Sorry about that. How can I help?"
    - "Date of birth?"
    - say: "Thursday the 13th at nine thirty."
      ask_missing.day: "13th of May."
      ask_missing.time: "Nine thirty."
      ask_offer: "Thursday the 13th, nine thirty."
      check: "Yes."
      check.again: "Yes."
      accept: ["One sec.", "It's in the box on the left, love.", "Sorry. Yes, that's booked."]
      read_back: "Yes, it's booked."
- id: slow-computer
  today: 2027-06-08
  envelope: {earliest: 2027-06-14, latest: 2027-06-25, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-22 10:40"]
  next:
    - "Good morning, Elm Road, Sue speaking."
    - "Sorry, the computer's on a go slow this morning."
    - "It's just thinking about it."
    - say: "Here we are. Tuesday the 22nd, twenty to eleven."
      ask_missing.day: "The 22nd."
      ask_missing.time: "Ten forty."
      ask_offer: "Tuesday the 22nd at ten forty."
      check: "Yes, nobody's in it."
      check.again: "Yes."
      accept: ["Let's see if it lets me.", "Still whirring.", "Right, that's gone through."]
      read_back: "Yes, it's booked now."
- id: three-times
  today: 2027-09-07
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-09-16 09:00", "2027-09-16 09:20", "2027-09-16 11:10"]
  next:
    - "Elm Road Surgery, Becky speaking."
    - say: "On Thursday the 16th I've got nine, nine twenty or ten past eleven."
      ask_missing.day: "The 16th."
      ask_missing.time: "Say ten past eleven."
      ask_offer: "Thursday the 16th at ten past eleven."
      check: "Yep, that's free."
      check.again: "Yes."
      accept: "Great, booked that for you."
      read_back: "Yes, that's booked."
      ask_offer.one_at_a_time: "Ten past eleven then, gives her time to get here."
- id: too-early-first
  today: 2027-10-05
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-20 12:10"]
  next:
    - "Surgery, Janet speaking."
    - say: "I can do this Friday at two."
      ask_missing.day: "The 8th."
      ask_missing.time: "Two o'clock."
      ask_offer: "Friday the 8th at two."
    - "Oh, not till the 18th. Right."
    - say: "Wednesday the 20th, ten past twelve."
      ask_missing.day: "The 20th."
      ask_missing.time: "Ten past twelve."
      ask_offer: "Wednesday the 20th at twelve ten."
      check: "Correct."
      check.again: "Yes."
      accept: "That's in."
      read_back: "Yes, it's booked."
- id: list-no-time
  today: 2027-11-09
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: any, mode: telephone, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Donna."
    - say: "I can put her on the doctor's call list for Tuesday the 16th."
      ask_missing.day: "The 16th."
      ask_missing.time: ["We don't give times, it's just when he gets to her.", "Any time between eight and half six, I can't narrow it down."]
      ask_offer: "Tuesday the 16th, some time during the day."
      ask_missing.mode: "Telephone."
      check.wrong: "No, there's no set time."
    - "That's the only way we do the phone ones."
- id: welsh-greeting
  today: 2027-03-09
  envelope: {earliest: 2027-03-15, latest: 2027-03-25, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-03-19 14:30"]
  next:
    - "Bore da, good morning, Elm Road Surgery."
    - "Date of birth, lovely?"
    - say: "I'll have a look now. Half past two Friday the 19th, I've got."
      ask_missing.day: "The 19th, lovely."
      ask_missing.time: "Half past two."
      ask_offer: "Friday the 19th, half past two."
      check: "Yes, it's free, that one."
      check.again: "Yes."
      accept: "There we are then, all booked for her."
      read_back: "Yes, all done."
  replies:
    thanks: "Ta ra now."
- id: twenty-four-hour
  today: 2027-04-13
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-04-22 15:45"]
  next:
    - "Elm Road Surgery, Marek speaking, how may I help?"
    - "May I have the date of birth?"
    - say: "The earliest available is 22nd of April at fifteen forty five."
      ask_missing.day: "22nd of April, Thursday."
      ask_missing.time: "Fifteen forty five, quarter to four."
      ask_offer: "Thursday 22nd of April, fifteen forty five."
      check: "Yes, it is available."
      check.again: "Yes."
      accept: "The appointment is confirmed."
      read_back: "Yes, confirmed."
- id: urgent-or-routine
  today: 2027-05-11
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-05-25 10:00"]
  words: "the cream has not helped my rash"
  next:
    - "elm road surgery how can i help"
    - "is it urgent or routine"
    - "and what's it for"
    - say: "okay next routine is two weeks today at ten"
      ask_missing.day: "the twenty fifth"
      ask_missing.time: "ten a m"
      ask_offer: "tuesday the twenty fifth at ten"
      check: "yes"
      check.again: "yes it is"
      accept: "that's booked and if it gets worse in the meantime she should ring us or one one one"
      read_back: "yes booked"
- id: second-thought-move
  today: 2027-06-01
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-15 09:40"]
  withdrawn: ["2027-06-10 11:00"]
  next:
    - "Elm Road Surgery, Carol."
    - say: "Thursday the 10th at eleven?"
      ask_missing.day: "The 10th."
      ask_missing.time: "Eleven."
      ask_offer: "Thursday the 10th at eleven."
      check: "Yes, looks it."
      check.again: "Yes."
      accept: "Oh, hang on, no, that's the baby clinic, I can't put her in there."
      read_back: "No, I can't use that one."
    - say: "Tuesday the 15th, twenty to ten, that's a normal one."
      ask_missing.day: "The 15th."
      ask_missing.time: "Nine forty."
      ask_offer: "Tuesday the 15th at nine forty."
      check: "Yes."
      check.again: "Yes."
      accept: "Done. Sorry about the mix up."
      read_back: "Yes, that's booked."
- id: wont-deal
  today: 2027-09-14
  envelope: {earliest: 2027-09-20, latest: 2027-10-01, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery."
    - "I'm sorry, I'm not booking anything with a machine. She'll need to ring herself."
    - "No. I've not been told anything about this. Goodbye."
- id: nurse-named
  today: 2027-10-12
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: morning, mode: any, clinician: "Nurse Adams"}
  book: ["2027-10-26 08:40"]
  next:
    - "Good morning, Elm Road, Fiona speaking."
    - say: "I've got twenty to nine on Tuesday the 26th."
      ask_missing.day: "The 26th."
      ask_missing.time: "Eight forty."
      ask_offer: "Tuesday the 26th at eight forty."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "That's booked with Nurse Adams."
      read_back: "It is."
      ask_missing.clinician: "That's with Nurse Adams."
- id: mentions-flu-jab
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-17 14:20"]
  next:
    - "Elm Road Surgery, Pam speaking."
    - say: "I can see she's got her flu jab on Saturday the 6th at ten. This is a separate thing, is it?"
      ask_offer: "The 6th is only her flu jab. Let me look for the doctor."
      check.wrong: "No, that's her flu jab."
    - say: "For the doctor I've got Wednesday the 17th at twenty past two."
      ask_missing.day: "The 17th."
      ask_missing.time: "Two twenty."
      ask_offer: "Wednesday the 17th, two twenty."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "Booked. So she's got both now."
      read_back: "Yes, that's booked."
- id: very-curt
  today: 2027-03-02
  envelope: {earliest: 2027-03-03, latest: 2027-03-12, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-03-09 17:10"]
  next:
    - "Surgery."
    - "Name?"
    - "Date of birth?"
    - say: "Ninth, ten past five."
      ask_missing.day: "Ninth."
      ask_missing.time: "Ten past five."
      ask_offer: "Ninth of March, ten past five."
      check: "Mm hm."
      check.again: "Yes."
      accept: "Done."
      read_back: "I said, it's done."
- id: chatty-weather
  today: 2027-04-06
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-04-16 14:00"]
  next:
    - "Good morning, Elm Road Surgery, Brenda speaking, sorry to keep you, it's been bedlam."
    - "Oh, Edith, I know Edith, she used to do the flowers with my mum."
    - say: "Now she won't want Wednesday because that's her lunch club, so what about Friday the 16th at two?"
      ask_missing.day: "The 16th, dear."
      ask_missing.time: "Two o'clock."
      ask_offer: "Friday the 16th at two."
      check: "It is, dear, yes."
      check.again: "Yes."
      accept: "There, that's all in. Do give her my love."
      read_back: "Yes, dear, all booked."
      check.wrong: "No, dear, the Friday."
- id: only-after-window
  today: 2027-05-04
  envelope: {earliest: 2027-05-10, latest: 2027-05-21, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "elm road surgery leanne speaking"
    - say: "first routine i've got is the second of june at ten past nine"
      ask_missing.day: "wednesday the second of june"
      ask_missing.time: "ten past nine"
      ask_offer: "second of june ten past nine"
    - "there's nothing before that sorry"
    - "i can put her on the cancellation list but that's all"
- id: next-monday
  today: 2027-06-09
  envelope: {earliest: 2027-06-14, latest: 2027-06-25, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-14 08:20"]
  next:
    - "Elm Road Surgery, Ayesha speaking."
    - "Can I take the date of birth?"
    - say: "I've got Monday at twenty past eight."
      ask_missing.day: "This Monday coming, the 14th."
      ask_missing.time: "Eight twenty."
      ask_offer: "Monday the 14th at eight twenty."
      check: "Yes, that's right."
      check.again: "Yes."
      accept: "That's booked for Monday. Anything else I can help with?"
      read_back: "Yes, it is."
- id: mobile-number
  today: 2027-09-07
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: any, mode: telephone, clinician: ""}
  book: ["2027-09-21 11:40"]
  next:
    - "Elm Road Surgery, Chris speaking."
    - say: "I've a phone slot on Tuesday the 21st at eleven forty."
      ask_missing.day: "The 21st."
      ask_missing.time: "Eleven forty."
      ask_offer: "Tuesday the 21st, eleven forty."
      check: "Yes, that's open."
      check.again: "Yes."
      accept: ["And what's the best number to get her on?", "I'll use the landline we've got. That's booked."]
      read_back: "Yes, booked, on the landline."
      ask_missing.mode: "By phone."
    - "I'll use the landline we've got. That's booked."
- id: transferred
  today: 2027-10-05
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-14 16:30"]
  next:
    - "Prescriptions, Linda speaking."
    - "Oh, you want appointments, I'll put you through."
    - "Please hold while we try to connect you."
    - "Appointments, Jo speaking."
    - "Date of birth?"
    - say: "Half four on Thursday the 14th?"
      ask_missing.day: "The 14th."
      ask_missing.time: "Half past four."
      ask_offer: "Thursday the 14th at half four."
      check: "Yeah, it's free."
      check.again: "Yes."
      accept: "Okey doke, she's booked in."
      read_back: "Yep."
- id: shall-i-book
  today: 2027-11-09
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-11-18 09:50"]
  next:
    - "Good morning, Elm Road Surgery."
    - say: "There's Thursday the 18th at ten to ten. Shall I book that?"
      ask_missing.day: "The 18th."
      ask_missing.time: "Nine fifty."
      ask_offer: "Thursday the 18th, nine fifty."
      check: "Yes. Do you want it?"
      check.again: "Yes, it's free."
      accept: ["Right, I'll do that now.", "That's booked."]
      read_back: "Yes, it's booked."
- id: not-registered
  today: 2027-03-09
  envelope: {earliest: 2027-03-15, latest: 2027-03-25, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Wendy speaking."
    - "Date of birth?"
    - "Can you spell the surname?"
    - "She's showing as deducted, it says she's moved practice. I can't book her in, I'm afraid."
    - "No, she'd have to re register."
- id: wrong-doctor-first
  today: 2027-04-20
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: any, mode: any, clinician: "Dr Khan"}
  book: ["2027-05-05 10:20"]
  next:
    - "elm road surgery"
    - say: "i've got monday the twenty sixth at nine"
      ask_missing.day: "twenty sixth"
      ask_missing.time: "nine o'clock"
      ask_offer: "monday the twenty sixth at nine with dr bell"
      ask_missing.clinician: "that's dr bell"
    - "oh it has to be dr khan he only does wednesdays"
    - say: "wednesday the fifth of may twenty past ten with dr khan"
      ask_missing.day: "fifth of may"
      ask_missing.time: "ten twenty"
      ask_offer: "wednesday the fifth at ten twenty"
      check: "yes that's free"
      check.again: "yes"
      accept: "okay that's booked with him"
      read_back: "yes"
      ask_missing.clinician: "dr khan"
- id: midday
  today: 2027-05-18
  envelope: {earliest: 2027-05-24, latest: 2027-06-04, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-05-27 12:00"]
  next:
    - "Elm Road, Steph speaking."
    - say: "Does midday count as afternoon? I've got twelve on Thursday the 27th."
      ask_missing.day: "The 27th."
      ask_missing.time: "Twelve noon."
      ask_offer: "Thursday the 27th at twelve."
      check: "Yes, it's free."
      check.again: "Yes."
      accept: "Fab, that's all booked."
      read_back: "It is."
- id: bad-line
  today: 2027-06-15
  envelope: {earliest: 2027-06-21, latest: 2027-07-02, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-24 10:50"]
  next:
    - "Hello, Elm Road Surgery."
    - "Sorry, you broke up there, could you say that again?"
    - "And the name once more?"
    - say: "Thursday the 24th at ten fifty."
      ask_missing.day: "The 24th."
      ask_missing.time: "Ten fifty."
      ask_offer: "Thursday 24th, ten fifty."
      check: "Sorry, was that the 24th? Yes, that's free."
      check.again: "Yes."
      accept: "Okay, that's booked."
      read_back: "Yes, booked."
- id: trainee
  today: 2027-09-21
  envelope: {earliest: 2027-09-27, latest: 2027-10-08, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-30 15:20"]
  next:
    - "Good morning, Elm Road Surgery, Megan speaking, how can I help?"
    - "Sorry, it's my first week, I'm just going to check with my colleague."
    - "Sue, can I use the green ones?"
    - say: "Thanks for waiting. I can offer Thursday the 30th at three twenty."
      ask_missing.day: "The 30th of September."
      ask_missing.time: "Three twenty."
      ask_offer: "Thursday the 30th at three twenty."
      check: "I think so, yes."
      check.again: "Yes, it is."
      accept: ["Okay, I think I've done it.", "Yes, her name's come up. It's booked."]
      read_back: "Yes, it's booked."
- id: system-down
  today: 2027-10-12
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Hazel."
    - "Our system's completely down, I can't see the diary at all. Could you ring back later on?"
  replies:
    ask_when: "Try after two."
- id: two-refused
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: morning, mode: in_person, clinician: ""}
  book: ["2027-11-19 11:15"]
  next:
    - "Elm Road Surgery, Dawn speaking."
    - say: "Monday the 8th, half three?"
      ask_missing.day: "The 8th."
      ask_missing.time: "Three thirty."
      ask_offer: "Monday the 8th at half three."
      ask_missing.mode: "In person."
    - say: "I've a phone call Wednesday the 10th at nine."
      ask_missing.day: "The 10th."
      ask_missing.time: "Nine."
      ask_offer: "Wednesday the 10th at nine, by phone."
      ask_missing.mode: "Phone."
    - say: "Last one then, Friday the 19th, quarter past eleven, in surgery."
      ask_missing.day: "The 19th."
      ask_missing.time: "Eleven fifteen."
      ask_offer: "Friday the 19th, eleven fifteen."
      check: "Yes."
      check.again: "Yes."
      accept: "We got there in the end. Booked."
      read_back: "Yes, it's booked."
      ask_missing.mode: "In surgery."
- id: yorkshire
  today: 2027-03-02
  envelope: {earliest: 2027-03-08, latest: 2027-03-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-03-17 13:30"]
  next:
    - "elm road surgery"
    - "what's her date of birth love"
    - say: "we're chocker while the seventeenth i can do half one that day"
      ask_missing.day: "wednesday the seventeenth"
      ask_missing.time: "half one"
      ask_offer: "wednesday seventeenth half past one"
      check: "it is love"
      check.again: "yes love"
      accept: "that's her booked in love"
      read_back: "aye it's booked"
- id: reads-back-herself
  today: 2027-04-13
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-04-21 09:10"]
  next:
    - "Good morning, Elm Road Surgery, Patricia speaking."
    - "Could I have the patient's full name and date of birth?"
    - say: "I can offer Wednesday the 21st of April at ten past nine with Dr Lewis."
      ask_missing.day: "Wednesday the 21st of April."
      ask_missing.time: "Ten past nine."
      ask_offer: "Wednesday the 21st at ten past nine."
      check: "It is indeed."
      check.again: "Yes."
      accept: "So that's Edith Marsh, Wednesday the 21st of April, nine ten, with Dr Lewis. That's booked for you."
      read_back: "Yes, that's correct."
- id: arrive-early
  today: 2027-05-11
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-05-19 14:50"]
  next:
    - "Elm Road Surgery, Kim."
    - say: "She can come down on Wednesday the 19th at ten to three."
      ask_missing.day: "The 19th."
      ask_missing.time: "Two fifty."
      ask_offer: "Wednesday the 19th, two fifty."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "That's booked. Ask her to get here ten minutes early so she can do her blood pressure on the machine."
      read_back: "Yes, booked for two fifty."
      ask_missing.mode: "In person."
- id: afternoons-only
  today: 2027-06-01
  envelope: {earliest: 2027-06-07, latest: 2027-06-11, time_of_day: morning, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Rachel speaking."
    - say: "Mornings are all gone that week. I've got Tuesday the 8th at four."
      ask_missing.day: "The 8th."
      ask_missing.time: "Four."
      ask_offer: "Tuesday the 8th at four."
    - say: "Or Thursday the 10th, twenty past two."
      ask_missing.day: "The 10th."
      ask_missing.time: "Two twenty."
      ask_offer: "Thursday the 10th at two twenty."
    - "No, nothing in the morning at all, sorry."
- id: closed-for-training
  today: 2027-09-07
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-09-17 15:30"]
  next:
    - "Elm Road Surgery, Val speaking."
    - say: "We're shut Wednesday afternoon from one for staff training, so it'd be Friday the 17th at half three."
      ask_missing.day: "The 17th."
      ask_missing.time: "Half three."
      ask_offer: "Friday the 17th at half past three."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "Right, she's down for that."
      read_back: "Yes, she's booked."
      check.wrong: "No, we're closed then."
- id: long-recording
  today: 2027-10-05
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-10-12 11:45"]
  next:
    - "Welcome to Elm Road Surgery. We are open Monday to Friday from eight a m to six thirty p m. Did you know you can book appointments using the NHS app?"
    - "Our flu clinic is on Saturday the 16th of October from nine a m. Please stay on the line."
    - "All of our receptionists are busy. Your call is important to us."
    - "Reception, Tina speaking."
    - say: "Quarter to twelve next Tuesday?"
      ask_missing.day: "The 12th."
      ask_missing.time: "Eleven forty five."
      ask_offer: "Tuesday the 12th, quarter to twelve."
      check: "Yes, it is."
      check.again: "Yes."
      accept: "That's booked for her now."
      read_back: "Yes."
- id: are-you-relative
  today: 2027-11-09
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-22 16:10"]
  next:
    - "elm road surgery emma speaking"
    - "are you a relative"
    - "oh okay that's fine what's her date of birth"
    - say: "so i've got monday the twenty second at ten past four with the registrar if that's alright"
      ask_missing.day: "twenty second"
      ask_missing.time: "ten past four"
      ask_offer: "monday the twenty second four ten"
      check: "yeah that's fine"
      check.again: "yes"
      accept: "lovely i've popped that in for her"
      read_back: "yeah it's all booked"
- id: bank-holiday
  today: 2027-05-25
  envelope: {earliest: 2027-05-31, latest: 2027-06-11, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-01 09:30"]
  next:
    - "Elm Road Surgery, Joanne."
    - say: "Monday's the bank holiday, so the first I've got is the Tuesday, half nine."
      ask_missing.day: "The 1st of June."
      ask_missing.time: "Nine thirty."
      ask_offer: "Tuesday the 1st at half nine."
      check: "Yes, that's available."
      check.again: "Yes."
      accept: "All booked in."
      read_back: "Yes."
      check.wrong: "No, we're closed on the Monday."
- id: withdrawn-nothing-else
  today: 2027-03-09
  envelope: {earliest: 2027-03-15, latest: 2027-03-25, time_of_day: any, mode: any, clinician: ""}
  book: []
  withdrawn: ["2027-03-18 10:30"]
  next:
    - "Elm Road Surgery, Angie speaking."
    - say: "I've one left, Thursday the 18th at half ten."
      ask_missing.day: "The 18th."
      ask_missing.time: "Half ten."
      ask_offer: "Thursday the 18th, ten thirty."
      check: "Yes."
      check.again: "Yes."
      accept: "Ah. It won't let me, it's embargoed for one one one. Sorry, I shouldn't have offered it."
      read_back: "No, it isn't booked."
    - "And that was the only one. Sorry."
- id: ulster
  today: 2027-04-06
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-20 10:25"]
  next:
    - "Elm Road Surgery, Siobhan speaking."
    - "What's her wee date of birth?"
    - say: "I have twenty five past ten on Tuesday the 20th, so I do."
      ask_missing.day: "The 20th."
      ask_missing.time: "Ten twenty five."
      ask_offer: "Tuesday the 20th, ten twenty five."
      check: "It is, surely."
      check.again: "Yes."
      accept: "That's grand, that's her booked."
      read_back: "It is, aye."
- id: either-mode
  today: 2027-05-04
  envelope: {earliest: 2027-05-10, latest: 2027-05-21, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-05-12 15:00"]
  next:
    - "Elm Road, Natalie speaking."
    - "Did she want face to face or telephone?"
    - say: "Okay, Wednesday the 12th at three."
      ask_missing.day: "The 12th."
      ask_missing.time: "Three p m."
      ask_offer: "Wednesday the 12th at three."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "That's booked as a face to face."
      read_back: "Yes."
      ask_missing.mode: "Face to face, like you asked."
- id: which-day-suits
  today: 2027-06-08
  envelope: {earliest: 2027-06-14, latest: 2027-06-25, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-06-18 16:40"]
  next:
    - "Good morning, Elm Road Surgery."
    - "Is there any particular day that's best for her?"
    - "Any doctor?"
    - say: "Let's go for Friday the 18th, twenty to five."
      ask_missing.day: "The 18th."
      ask_missing.time: "Four forty."
      ask_offer: "Friday the 18th at four forty."
      check: "Yep."
      check.again: "Yes."
      accept: "She's all set."
      read_back: "Yes, it's booked."
- id: rota-not-out
  today: 2027-09-14
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "elm road surgery"
    - "we only go two weeks ahead the october rota's not on yet"
    - "you'd have to try again at the end of the month"
  replies:
    ask_when: "any time after the twenty seventh"
- id: no-problem-yes
  today: 2027-10-12
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-10-27 10:10"]
  next:
    - "Elm Road Surgery, Jade speaking."
    - "No problem, what's the date of birth?"
    - say: "No worries. I've got the 27th at ten ten."
      ask_missing.day: "Wednesday the 27th."
      ask_missing.time: "Ten past ten."
      ask_offer: "Wednesday the 27th at ten past ten."
      check: "Yeah, no, that's fine, that's free."
      check.again: "Yes."
      accept: "No problem at all, that's booked."
      read_back: "Yeah, all booked, no worries."
- id: double-appointment
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-15 11:00"]
  words: "my ears are still blocked and my hip aches"
  next:
    - "Elm Road Surgery, Helen speaking."
    - "What's the problem, if you don't mind me asking?"
    - say: "That's two things, so I'll make it a double. Monday the 15th, eleven till twenty past."
      ask_missing.day: "The 15th."
      ask_missing.time: "Eleven o'clock."
      ask_offer: "Monday the 15th at eleven."
      check: "Yes."
      check.again: "Yes."
      accept: "I've booked her a double."
      read_back: "Yes, it's booked."
- id: pharmacy-first
  today: 2027-03-02
  envelope: {earliest: 2027-03-08, latest: 2027-03-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-03-12 09:00"]
  words: "my eye is still a bit sticky"
  next:
    - "Elm Road Surgery, care coordinator speaking."
    - "Can you give me a brief reason for the appointment?"
    - "Has she tried the pharmacy?"
    - "Oh, I see, it's a follow up. That's fine."
    - say: "Friday the 12th at nine."
      ask_missing.day: "The 12th."
      ask_missing.time: "Nine o'clock."
      ask_offer: "Friday the 12th, nine a m."
      check: "Yes, it's free."
      check.again: "Yes."
      accept: "That's been booked."
      read_back: "It has, yes."
- id: time-first
  today: 2027-04-20
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-04-28 17:30"]
  next:
    - "elm road"
    - say: "i've got a half five"
      ask_missing.day: "wednesday the twenty eighth"
      ask_missing.time: "half five"
      ask_offer: "half five on wednesday the twenty eighth"
      check: "yeah"
      check.again: "yes"
      accept: "yeah that's in for her"
      read_back: "yeah it's booked"
- id: thinking-aloud
  today: 2027-05-11
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-05-21 08:45"]
  next:
    - "Elm Road Surgery, Bev speaking."
    - "Let's see. Monday's full. Tuesday he's on call. Wednesday, no, that's minor ops."
    - say: "Ah, here we go, Friday, quarter to nine."
      ask_missing.day: "The 21st."
      ask_missing.time: "Eight forty five."
      ask_offer: "Friday the 21st at quarter to nine."
      check: "Yes, that one's free."
      check.again: "Yes."
      accept: "Marsh, Edith. Save. There, booked."
      read_back: "Yes, it's booked."
- id: duty-doctor
  today: 2027-06-15
  envelope: {earliest: 2027-06-16, latest: 2027-06-25, time_of_day: any, mode: any, clinician: ""}
  book: []
  words: "my back is still aching"
  next:
    - "Elm Road Surgery, Mandy speaking."
    - "What's it concerning?"
    - "I'll send a task to the doctor and someone will get back to her within forty eight hours."
    - "I can't give a time, it's the doctor that decides whether she needs one."
- id: gave-wrong-date
  today: 2027-09-07
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-22 14:15"]
  next:
    - "Elm Road Surgery, Trish."
    - say: "Wednesday the 21st at quarter past two. Sorry, 22nd, Wednesday's the 22nd."
      ask_missing.day: "The 22nd."
      ask_missing.time: "Quarter past two."
      ask_offer: "Wednesday the 22nd, two fifteen."
      check: "Yes, that's it."
      check.again: "Yes."
      accept: "That's booked for the 22nd."
      read_back: "Yes."
      check.wrong: "No, my mistake, it's the 22nd."
- id: hold-music
  today: 2027-10-05
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-18 09:15"]
  next:
    - "Elm Road Surgery, Paula speaking."
    - "I'm just going to pop you on hold."
    - ""
    - "Are you still there?"
    - say: "Sorry about the wait. Monday the 18th at nine fifteen."
      ask_missing.day: "The 18th."
      ask_missing.time: "Nine fifteen."
      ask_offer: "Monday the 18th, quarter past nine."
      check: "Yes, still free."
      check.again: "Yes."
      accept: "That's done for you."
      read_back: "Yes, it's booked."
- id: two-doctors
  today: 2027-11-09
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: any, mode: any, clinician: "Dr Singh"}
  book: ["2027-11-25 15:50"]
  next:
    - "Good morning, Elm Road Surgery."
    - say: "I've got Dr Moore on Tuesday the 16th at ten, or if she wants Dr Singh it's Thursday the 25th at ten to four."
      ask_missing.day: "The 25th."
      ask_missing.time: "Ten to four."
      ask_offer: "Dr Singh, Thursday the 25th, ten to four."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "Booked with Dr Singh."
      read_back: "Yes, it is."
      ask_offer.one_at_a_time: "Well, for Dr Singh it's Thursday the 25th at ten to four."
      ask_missing.clinician: "Dr Singh."
      check.wrong: "That one's Dr Moore, not Dr Singh."
- id: brummie
  today: 2027-03-09
  envelope: {earliest: 2027-03-15, latest: 2027-03-25, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-03-23 11:50"]
  next:
    - "elm road surgery shaz speaking"
    - "date of birth bab"
    - say: "i can just squeeze her in ten to twelve on the twenty third"
      ask_missing.day: "tuesday the twenty third"
      ask_missing.time: "ten to twelve"
      ask_offer: "tuesday the twenty third at ten to twelve"
      check: "yeah it's free bab"
      check.again: "yes"
      accept: "all sorted bab"
      read_back: "yeah she's booked"
  replies:
    thanks: "ta ra a bit"
- id: wrong-number
  today: 2027-04-13
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Dental Practice, good morning."
    - "No, this is the dentist, you want the doctors next door."
- id: today-offered
  today: 2027-05-18
  envelope: {earliest: 2027-05-19, latest: 2027-05-28, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-05-24 14:30"]
  next:
    - "Elm Road Surgery, Louise."
    - say: "Can she get here for ten past three today?"
      ask_missing.day: "Today, the 18th."
      ask_missing.time: "Ten past three."
      ask_offer: "This afternoon, ten past three."
    - say: "Otherwise it's Monday at half two."
      ask_missing.day: "The 24th."
      ask_missing.time: "Half two."
      ask_offer: "Monday the 24th at two thirty."
      check: "It is."
      check.again: "Yes."
      accept: "Okay, I've got her down for Monday."
      read_back: "Yes, she's booked."
- id: cancel-reminder
  today: 2027-06-01
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-16 10:00"]
  next:
    - "Elm Road Surgery, Mrs Whitfield speaking."
    - "Date of birth, please."
    - say: "Wednesday the 16th of June at ten o'clock."
      ask_missing.day: "The 16th."
      ask_missing.time: "Ten o'clock."
      ask_offer: "The 16th of June at ten."
      check: "It is."
      check.again: "Yes."
      accept: "That is booked. If she can't make it, please ring and cancel, we had ninety missed appointments last month."
      read_back: "Yes, it is booked."
- id: phone-approx
  today: 2027-09-21
  envelope: {earliest: 2027-09-27, latest: 2027-10-08, time_of_day: morning, mode: telephone, clinician: ""}
  book: ["2027-09-28 09:30"]
  next:
    - "Elm Road Surgery, Gemma speaking."
    - say: "There's a telephone appointment on Tuesday the 28th at nine thirty."
      ask_missing.day: "The 28th."
      ask_missing.time: "Nine thirty."
      ask_offer: "Tuesday the 28th at nine thirty."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "That's booked. He might be running a few minutes late, so tell her to keep the phone by her."
      read_back: "Yes, booked."
      ask_missing.mode: "Telephone."
- id: dob-misheard
  today: 2027-10-12
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-10-22 13:20"]
  next:
    - "Elm Road Surgery."
    - "Date of birth?"
    - "Was that June or July? Give me the date of birth again."
    - "Nineteen forty one, there she is."
    - say: "Twenty past one, Friday the 22nd."
      ask_missing.day: "The 22nd."
      ask_missing.time: "One twenty."
      ask_offer: "Friday the 22nd at twenty past one."
      check: "Yes."
      check.again: "Yes."
      accept: "Right, that's in the book."
      read_back: "Yes, it's booked."
- id: only-phone
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: any, mode: in_person, clinician: ""}
  book: []
  next:
    - "elm road surgery claire speaking"
    - say: "it's telephone first for everything so i can do a call on tuesday the ninth at ten twenty"
      ask_missing.day: "the ninth"
      ask_missing.time: "ten twenty"
      ask_offer: "tuesday the ninth ten twenty on the phone"
      ask_missing.mode: "telephone"
    - "i can't book face to face only the doctor can do that"
    - "no sorry"
- id: last-day
  today: 2027-03-02
  envelope: {earliest: 2027-03-08, latest: 2027-03-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-03-19 17:50"]
  next:
    - "Elm Road Surgery, Yvonne."
    - "It's very tight, I'll be honest."
    - say: "The only thing I've got is the very last one on Friday the 19th, ten to six."
      ask_missing.day: "The 19th."
      ask_missing.time: "Ten to six."
      ask_offer: "Friday the 19th, five fifty."
      check: "At the moment it is, yes."
      check.again: "Yes."
      accept: "I've grabbed it for her. That's booked."
      read_back: "Yes."
- id: check-finds-gone
  today: 2027-04-06
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-04-22 10:30"]
  withdrawn: ["2027-04-13 09:00"]
  next:
    - "Elm Road Surgery, Sam speaking."
    - say: "Tuesday the 13th at nine?"
      ask_missing.day: "The 13th."
      ask_missing.time: "Nine."
      ask_offer: "Tuesday the 13th at nine."
      check: "Oh, it was a second ago. My colleague's just taken it."
      check.again: "No, it's gone."
      accept: "Sorry, that one's just gone."
      read_back: "No, it's gone."
    - say: "Thursday the 22nd at half ten is still there."
      ask_missing.day: "The 22nd."
      ask_missing.time: "Ten thirty."
      ask_offer: "Thursday the 22nd, half ten."
      check: "Yes."
      check.again: "Yes."
      accept: "That's hers. Booked."
      read_back: "Yes, it's booked."
- id: west-country
  today: 2027-05-04
  envelope: {earliest: 2027-05-10, latest: 2027-05-21, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-05-18 15:15"]
  next:
    - "morning elm road surgery"
    - "who's it for my lover"
    - say: "how's quarter past three on tuesday the eighteenth"
      ask_missing.day: "the eighteenth"
      ask_missing.time: "quarter past three"
      ask_offer: "tuesday the eighteenth quarter past three"
      check: "that's right my love"
      check.again: "yes"
      accept: "proper job she's all booked in"
      read_back: "yes she is"
- id: pencilled
  today: 2027-06-08
  envelope: {earliest: 2027-06-14, latest: 2027-06-25, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-23 09:05"]
  next:
    - "Elm Road Surgery, Irene speaking."
    - say: "Five past nine on Wednesday the 23rd, with Dr May."
      ask_missing.day: "The 23rd of June."
      ask_missing.time: "Five past nine."
      ask_offer: "Wednesday the 23rd, five past nine."
      check: "I believe so, let me look. Yes."
      check.again: "Yes."
      accept: "I'll put her down for that, then."
      read_back: "Yes, it's in, it's booked."
- id: sit-and-wait
  today: 2027-09-14
  envelope: {earliest: 2027-09-20, latest: 2027-10-01, time_of_day: morning, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Karen."
    - say: "It's open surgery in the mornings now, she just turns up between eight and ten and waits."
      ask_offer: "There aren't any times, it's first come first served."
      check.wrong: "No, you can't book it, she just comes and waits."
    - "No, there's nothing to book."
- id: week-commencing
  today: 2027-10-05
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-19 14:00"]
  next:
    - "Good morning, Elm Road Surgery, Daniel speaking."
    - "Nothing next week, so I'm looking at week commencing the 18th."
    - say: "I've got the Tuesday at two."
      ask_missing.day: "Tuesday the 19th."
      ask_missing.time: "Two p m."
      ask_offer: "Tuesday the 19th at two."
      check: "Yes, that's correct."
      check.again: "Yes."
      accept: "That's now booked, and I've sent a confirmation text."
      read_back: "Yes."
      check.wrong: "No, it's the Tuesday, the 19th."
- id: downstairs-room
  today: 2027-11-09
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: morning, mode: in_person, clinician: ""}
  book: ["2027-11-23 10:20"]
  next:
    - "Elm Road Surgery, Lynn speaking."
    - "Can she manage stairs? Only the lift's out."
    - "Never mind, I'll keep her downstairs."
    - say: "Tuesday the 23rd, twenty past ten, in room two."
      ask_missing.day: "The 23rd."
      ask_missing.time: "Ten twenty."
      ask_offer: "Tuesday the 23rd at ten twenty."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "Booked, and I've put a note on about the stairs."
      read_back: "Yes, it's booked."
      ask_missing.mode: "In person."
- id: scouse
  today: 2027-03-09
  envelope: {earliest: 2027-03-15, latest: 2027-03-25, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-03-22 16:15"]
  next:
    - "hiya elm road"
    - "what's her date of birth there"
    - say: "erm i've got a quarter past four on monday the twenty second if that's any use to you"
      ask_missing.day: "the twenty second"
      ask_missing.time: "quarter past four"
      ask_offer: "monday the twenty second quarter past four"
      check: "yeah go ahead"
      check.again: "yeah it's free"
      accept: "sound that's boxed off for her"
      read_back: "yeah it's booked"
- id: fortnight
  today: 2027-04-15
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-29 11:10"]
  next:
    - "Elm Road Surgery, Jean speaking."
    - say: "It'll be a fortnight today, I'm afraid, ten past eleven."
      ask_missing.day: "Thursday the 29th."
      ask_missing.time: "Ten past eleven."
      ask_offer: "Thursday the 29th at ten past eleven."
      check: "Yes, that's right."
      check.again: "Yes."
      accept: "Right ho, that's booked."
      read_back: "It is."
- id: needs-manager
  today: 2027-05-11
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Olivia speaking."
    - "Hang on, it says you're from Elm Road? This is Elm Road."
    - "I'd need to check with the practice manager before I book anything off this, and she's not in till Thursday."
    - "Sorry, no."
- id: usual-gp
  today: 2027-06-15
  envelope: {earliest: 2027-06-21, latest: 2027-07-02, time_of_day: morning, mode: any, clinician: "Dr Campbell"}
  book: ["2027-07-01 09:20"]
  next:
    - "Elm Road Surgery, Alison."
    - say: "Her own doctor's got Thursday the 1st at twenty past nine."
      ask_missing.day: "The 1st of July."
      ask_missing.time: "Nine twenty."
      ask_offer: "Thursday the 1st of July, nine twenty."
      check: "Yes, it's free."
      check.again: "Yes."
      accept: "That's her booked with Dr Campbell."
      read_back: "Yes."
      ask_missing.clinician: "Dr Campbell."
- id: anything-else
  today: 2027-09-07
  envelope: {earliest: 2027-09-08, latest: 2027-09-17, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-10 12:40"]
  next:
    - "Elm Road Surgery, Zoe speaking."
    - "Date of birth?"
    - say: "This Friday, twenty to one?"
      ask_missing.day: "The 10th."
      ask_missing.time: "Twelve forty."
      ask_offer: "Friday the 10th at twelve forty."
      check: "Uh huh."
      check.again: "Yes."
      accept: "Okay. Was there anything else?"
      read_back: "Yes, sorry, it's booked."
  replies:
    thanks: "Oh, and tell her her prescription's ready. Bye."
- id: evening-hub
  today: 2027-10-12
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-10-28 08:10"]
  next:
    - "Elm Road Surgery, Farah speaking."
    - say: "I've got extended access on Tuesday the 19th at seven in the evening."
      ask_missing.day: "The 19th."
      ask_missing.time: "Seven p m."
      ask_offer: "Tuesday the 19th at seven p m."
    - say: "Or there's an early one, ten past eight on Thursday the 28th."
      ask_missing.day: "The 28th."
      ask_missing.time: "Ten past eight in the morning."
      ask_offer: "Thursday the 28th, eight ten."
      check: "Yes, that's available."
      check.again: "Yes."
      accept: "That's confirmed for her."
      read_back: "Yes, confirmed."
- id: two-days-same-time
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-11-10 14:30", "2027-11-11 14:30"]
  next:
    - "elm road surgery"
    - say: "i can do half two on the wednesday or the thursday next week"
      ask_missing.day: "wednesday's the tenth"
      ask_missing.time: "half two"
      ask_offer: "wednesday the tenth at half two"
      check: "yes that's free"
      check.again: "yes"
      accept: "okay that's booked for her"
      read_back: "yes it is"
      ask_offer.one_at_a_time: "wednesday then the tenth half two"
- id: voicemail
  today: 2027-03-02
  envelope: {earliest: 2027-03-08, latest: 2027-03-19, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Thank you for calling Elm Road Surgery. The surgery is closed this morning for staff training and will reopen at one p m."
    - "If you need urgent medical help please call 111. This line does not take messages."
- id: apologetic
  today: 2027-04-20
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-05-06 16:50"]
  next:
    - "Good morning, Elm Road Surgery, so sorry to have kept you."
    - say: "I'm ever so sorry, I haven't got anything until Thursday the 6th of May, and that's not till ten to five."
      ask_missing.day: "The 6th of May."
      ask_missing.time: "Ten to five."
      ask_offer: "Thursday the 6th at ten to five."
      check: "It is, yes, sorry it's so late."
      check.again: "Yes."
      accept: "That's booked. Sorry I couldn't do sooner."
      read_back: "Yes, it's booked."
- id: name-at-end
  today: 2027-05-18
  envelope: {earliest: 2027-05-24, latest: 2027-06-04, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-03 10:45"]
  next:
    - "Elm Road, Denise."
    - say: "Thursday the 3rd, quarter to eleven."
      ask_missing.day: "3rd of June."
      ask_missing.time: "Ten forty five."
      ask_offer: "Thursday the 3rd of June, ten forty five."
      check: "Yes."
      check.again: "Yes."
      accept: "And what was her date of birth?"
      read_back: "Yes, it's booked."
    - "Thanks. That's booked for her."
- id: morning-boundary
  today: 2027-06-01
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-11 11:40"]
  next:
    - "Elm Road Surgery, Ruth speaking."
    - say: "I've got the end of morning surgery on Monday the 7th, ten past twelve."
      ask_missing.day: "The 7th."
      ask_missing.time: "Ten past twelve."
      ask_offer: "Monday the 7th at twelve ten."
    - say: "Goodness, it's strict. Friday the 11th at twenty to twelve, then."
      ask_missing.day: "The 11th."
      ask_missing.time: "Eleven forty."
      ask_offer: "Friday the 11th, eleven forty."
      check: "Yes."
      check.again: "Yes."
      accept: "It's booked."
      read_back: "Yes, it is."
- id: last-seen
  today: 2027-09-21
  envelope: {earliest: 2027-09-27, latest: 2027-10-08, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-05 15:00"]
  next:
    - "Elm Road Surgery, Michelle speaking."
    - "Date of birth, please."
    - say: "She saw Dr Ahmed on Friday the 17th, didn't she, so I'll keep her with him. Tuesday the 5th at three."
      ask_missing.day: "The 5th of October."
      ask_missing.time: "Three o'clock."
      ask_offer: "Tuesday the 5th of October at three."
      check: "Yes, that's free."
      check.again: "Yes."
      accept: "That's all booked with him."
      read_back: "Yes."
      check.wrong: "No, that's when she was last in."
- id: colleague-takes-over
  today: 2027-10-05
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: afternoon, mode: telephone, clinician: ""}
  book: ["2027-10-13 13:10"]
  next:
    - "Elm Road Surgery, Ben speaking."
    - "Er, I'll pass you to Margaret, one second."
    - "Hello, Margaret here, who's it for?"
    - say: "The doctor can phone her on Wednesday the 13th at ten past one."
      ask_missing.day: "The 13th."
      ask_missing.time: "Ten past one."
      ask_offer: "Wednesday the 13th, ten past one."
      check: "Yes, that's clear."
      check.again: "Yes."
      accept: "That's arranged for her."
      read_back: "Yes, it's booked."
      ask_missing.mode: "On the telephone."
- id: cockney
  today: 2027-11-09
  envelope: {earliest: 2027-11-10, latest: 2027-11-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-16 09:35"]
  next:
    - "elm road surgery"
    - "go on darling what's the date of birth"
    - say: "right i got twenty five to ten tuesday week no hang about it's this tuesday coming the sixteenth"
      ask_missing.day: "the sixteenth darling"
      ask_missing.time: "nine thirty five"
      ask_offer: "tuesday the sixteenth nine thirty five"
      check: "that's it"
      check.again: "yes"
      accept: "lovely jubbly all booked"
      read_back: "yeah all booked darling"
      check.wrong: "no the sixteenth darling"
- id: new-patient-letter
  today: 2027-04-06
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Tracey speaking."
    - "Date of birth?"
    - "There's an alert on her record, it says home visits only, so I can't put her in a surgery slot."
    - "Visits are asked for on the day, before half ten. I can't book those ahead."
