# Model-written without sight of the code, and since fitted to. The format is in tests/rebooking/receptionists.py.
- id: pop-her-in-wednesday
  today: 2027-04-08
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-04-14 09:20"]
  next:
    - "Good morning, Elm Road Surgery, Marcia speaking, how can I help?"
    - "Okay, can I take her date of birth?"
    - {say: "Right, I can pop her in Wednesday the 14th at twenty past nine.", ask_offer: "Wednesday the 14th, twenty past nine.", ask_missing.day: "The 14th of April.", ask_missing.time: "Nine twenty.", check: "It is, yeah.", check.again: "Yes.", accept: "Lovely, that's all booked in for her.", read_back: "Yes, it's booked."}
  replies: {thanks: "You're welcome, bye now."}
- id: half-two-any-good
  today: 2027-05-11
  envelope: {earliest: 2027-05-13, latest: 2027-05-21, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-05-18 14:30"]
  next:
    - "elm road surgery"
    - "sorry what was the surname"
    - "and date of birth"
    - {say: "um half two on tuesday any good", ask_offer: "tuesday half two", ask_missing.day: "that's the eighteenth", ask_missing.time: "half two two thirty", check: "yep", check.again: "yes it's free", accept: ["one sec", "okay she's in"], read_back: "yep booked"}
- id: queue-then-denise
  today: 2027-06-07
  envelope: {earliest: 2027-06-09, latest: 2027-06-18, time_of_day: any, mode: in_person, clinician: ""}
  words: "my shoulder is no better"
  book: ["2027-06-15 11:10"]
  next:
    - "Thank you for calling Elm Road Surgery. If this is a life-threatening emergency, please hang up and dial 999. Calls are recorded for training purposes."
    - "You are number two in the queue."
    - "Reception, Denise speaking, sorry to keep you."
    - "Can I ask what it's regarding?"
    - {say: "Okay. Dr Patel's got ten past eleven on the 15th.", ask_offer: "Tuesday the 15th at ten past eleven.", ask_missing.day: "Tuesday the 15th.", ask_missing.time: "Eleven ten.", ask_missing.mode: "That's here at the surgery.", check: "Yes, that one's available.", check.again: "Yes.", accept: "That's done. If she could use the check-in screen when she arrives.", read_back: "It is, yes."}
- id: only-phone-then-face
  today: 2027-09-07
  envelope: {earliest: 2027-09-09, latest: 2027-09-17, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-09-16 15:40"]
  next:
    - "Elm Road, Priya speaking."
    - {say: "I've got a telephone appointment Friday the 10th at ten.", ask_offer: "Friday the 10th at ten, on the phone.", ask_missing.day: "The 10th.", ask_missing.time: "Ten.", ask_missing.mode: "It's a phone call.", check.wrong: "It's free, but it's only a phone call."}
    - {say: "Oh, you want face to face, sorry. That'd be Thursday the 16th, three forty.", ask_offer: "Thursday the 16th at three forty.", ask_missing.day: "16th of September.", ask_missing.time: "Twenty to four.", ask_missing.mode: "Face to face.", check: "That's right.", check.again: "Yes, it's free.", accept: "Okay, I've booked that, she'll get a text.", read_back: "Yes."}
- id: book-is-full
  today: 2027-10-05
  envelope: {earliest: 2027-10-06, latest: 2027-10-15, time_of_day: morning, mode: any, clinician: ""}
  book: []
  next:
    - "Surgery, good morning."
    - "Let me have a look for you."
    - "No, I'm really sorry, we're fully booked right through. We've got two doctors off."
    - "No, there's nothing, sorry. Bye."
- id: okafor-thursdays
  today: 2027-11-02
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: any, mode: any, clinician: "Dr Okafor"}
  book: ["2027-11-11 10:40"]
  next:
    - "Hello, Elm Road Surgery, Jackie here."
    - "What's her date of birth, my love?"
    - {say: "So Dr Okafor only does Thursdays now. I've got the 11th at ten forty.", ask_offer: "Thursday the 11th, ten forty.", ask_missing.day: "The 11th of November.", ask_missing.time: "Ten forty.", ask_missing.clinician: "Dr Okafor.", check: "Yes, my love.", check.again: "Yes.", accept: "There we go, all booked, Thursday the 11th at ten forty with Dr Okafor.", read_back: "Yes, all booked."}
- id: two-on-monday
  today: 2027-04-13
  envelope: {earliest: 2027-04-15, latest: 2027-04-27, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-04-19 08:50", "2027-04-19 11:30"]
  next:
    - "good morning elm road how can i help"
    - {say: "on monday the nineteenth i've got eight fifty or eleven thirty", ask_offer: "monday the nineteenth at eight fifty", ask_offer.one_at_a_time: "okay monday the nineteenth at eight fifty", ask_missing.day: "the nineteenth", ask_missing.time: "say eight fifty", check: "yes that's free", check.again: "yes", accept: "no problem that's booked", read_back: "yes it's booked"}
- id: colleague-nabbed-it
  today: 2027-05-05
  envelope: {earliest: 2027-05-10, latest: 2027-05-21, time_of_day: any, mode: any, clinician: ""}
  withdrawn: ["2027-05-11 09:30"]
  book: ["2027-05-13 16:10"]
  next:
    - "Elm Road Surgery, Tasha speaking."
    - "Date of birth, please?"
    - {say: "Tuesday the 11th at half nine?", ask_offer: "Tuesday the 11th, half past nine.", ask_missing.day: "The 11th.", ask_missing.time: "Nine thirty.", check: "Yeah, it's showing free.", check.again: "Yes.", accept: "Oh, you're joking. Someone's just nabbed it, sorry.", read_back: "No, it's gone."}
    - {say: "I can do Thursday the 13th at ten past four instead.", ask_offer: "Thursday the 13th, ten past four.", ask_missing.day: "The 13th.", ask_missing.time: "Four ten.", check: "Yes, I've got hold of that one.", check.again: "Yes.", accept: "Got it. That's booked.", read_back: "Yes, that one's booked."}
- id: is-this-a-robot
  today: 2027-06-15
  envelope: {earliest: 2027-06-17, latest: 2027-06-30, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-06-23 14:15"]
  next:
    - "Elm Road Surgery, Maureen."
    - "Sorry, am I talking to a real person?"
    - "Oh, it's that new thing. Go on then, what's her date of birth?"
    - {say: "Quarter past two, Wednesday the 23rd.", ask_offer: "Wednesday the 23rd at quarter past two.", ask_missing.day: "The 23rd of June.", ask_missing.time: "Two fifteen.", check: "Well, yes, that's why I offered it.", check.again: "Yes.", accept: "Right, she's in the book.", read_back: "Yes, it's booked."}
  replies: {thanks: "Whatever next. Bye."}
- id: online-form-only
  today: 2027-09-14
  envelope: {earliest: 2027-09-15, latest: 2027-09-24, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "elm road surgery kelly speaking"
    - "so we're total triage now i can't book anything from here she'd need to fill in the form on the website"
    - "no it all goes to the doctor first and they decide i haven't got any slots to give you"
    - "sorry about that bye"
- id: tomorrow-cancellation
  today: 2027-10-12
  envelope: {earliest: 2027-10-13, latest: 2027-10-22, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-13 11:50"]
  next:
    - "Morning, Elm Road."
    - {say: "You're in luck, I've just had a cancellation for tomorrow, ten to twelve.", ask_offer: "Tomorrow at eleven fifty.", ask_missing.day: "Tomorrow, Wednesday the 13th.", ask_missing.time: "Eleven fifty.", check: "Yes, it's just come free.", check.again: "Yes.", accept: "Done. We'll see her tomorrow.", read_back: "Yes, she's booked."}
- id: phone-slot-number
  today: 2027-11-09
  envelope: {earliest: 2027-11-11, latest: 2027-11-19, time_of_day: any, mode: telephone, clinician: ""}
  book: ["2027-11-16 12:20"]
  next:
    - "Elm Road Surgery, Anjali speaking, how may I help?"
    - "Could you confirm the date of birth for me?"
    - {say: "The doctor can give her a ring on Tuesday the 16th at twelve twenty.", ask_offer: "Tuesday the 16th at twelve twenty.", ask_missing.day: "The 16th.", ask_missing.time: "Twenty past twelve.", ask_missing.mode: "By telephone.", check: "Yes, it is.", check.again: "Yes.", accept: "That's booked. It may come up as a withheld number, just so she knows.", read_back: "Yes, that's booked."}
- id: already-has-one
  today: 2027-04-20
  envelope: {earliest: 2027-04-22, latest: 2027-04-30, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Bev speaking."
    - "Date of birth?"
    - {say: "She's already down for Tuesday the 27th at ten past ten with Dr Shah.", check.wrong: "No, that's the one she's already got. Her daughter booked it."}
    - "I'm not going to give her a second one, she can bring it up at that one."
    - "Okay, bye."
- id: system-slow
  today: 2027-05-18
  envelope: {earliest: 2027-05-20, latest: 2027-05-28, time_of_day: morning, mode: in_person, clinician: ""}
  book: ["2027-05-26 10:20"]
  next:
    - "hello elm road surgery"
    - "bear with me the system's on a go slow today"
    - ""
    - "come on"
    - {say: "right here we are wednesday the twenty sixth ten twenty face to face", ask_offer: "wednesday the twenty sixth at ten twenty", ask_missing.day: "twenty sixth of may", ask_missing.time: "ten twenty", ask_missing.mode: "face to face", check: "yes", check.again: "yes it is", accept: ["hang on it's thinking about it", "there that's gone through"], read_back: "yes it's booked"}
- id: corrects-own-date
  today: 2027-06-02
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-10 15:00"]
  next:
    - "Good morning, surgery, Carol speaking."
    - {say: "I've got Thursday the 9th, no, I tell a lie, Thursday's the 10th, at three o'clock.", ask_offer: "Thursday the 10th at three.", ask_missing.day: "The 10th.", ask_missing.time: "Three o'clock.", check: "That's the one.", check.again: "Yes.", check.wrong: "No, the 10th, sorry, I muddled you.", accept: "That's in the diary for her.", read_back: "Yes, booked."}
- id: spell-marsh
  today: 2027-09-21
  envelope: {earliest: 2027-09-27, latest: 2027-10-08, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-10-01 16:30"]
  next:
    - "Elm Road Surgery, Daniel speaking."
    - "Is that March like the month? Could you spell it for me?"
    - "Ah, Marsh. And her date of birth?"
    - {say: "Thanks. The first afternoon I have is Friday the 1st of October at half four.", ask_offer: "Friday the 1st of October, four thirty.", ask_missing.day: "The 1st of October.", ask_missing.time: "Four thirty.", check: "Correct.", check.again: "Yes.", accept: "Perfect, that's confirmed.", read_back: "Yes, it's booked."}
- id: too-late-only
  today: 2027-10-19
  envelope: {earliest: 2027-10-20, latest: 2027-10-29, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "elm road surgery good morning"
    - {say: "the next routine i've got is the ninth of november at nine forty", ask_offer: "tuesday the ninth of november nine forty", ask_missing.day: "ninth of november", ask_missing.time: "nine forty", check.wrong: "no it's november the ninth"}
    - "no there's nothing before that it's half term and we're short"
    - "okay then bye"
- id: locum-then-named
  today: 2027-11-16
  envelope: {earliest: 2027-11-18, latest: 2027-11-30, time_of_day: any, mode: any, clinician: "Dr Shah"}
  book: ["2027-11-29 09:00"]
  next:
    - "Elm Road, Yvonne speaking."
    - {say: "I've got Friday the 19th at eleven with the locum.", ask_offer: "Friday the 19th at eleven, with the locum.", ask_missing.day: "The 19th.", ask_missing.time: "Eleven.", ask_missing.clinician: "It's the locum, Dr Evans.", check.wrong: "It's free, but it's not with Dr Shah."}
    - {say: "If it's got to be Dr Shah you're looking at Monday the 29th, nine o'clock.", ask_offer: "Monday the 29th at nine.", ask_missing.day: "The 29th.", ask_missing.time: "Nine in the morning.", ask_missing.clinician: "Dr Shah.", check: "Yes, that's free.", check.again: "Yes.", accept: "Okay, I've put her in for that.", read_back: "Yes."}
- id: first-line-of-address
  today: 2027-04-06
  envelope: {earliest: 2027-04-08, latest: 2027-04-16, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-12 13:50"]
  next:
    - "Elm Road Surgery, you're through to Chloe."
    - "And the first line of her address?"
    - "That's okay, date of birth will do."
    - {say: "So I can offer Monday at one fifty.", ask_offer: "Monday the 12th at one fifty.", ask_missing.day: "Monday the 12th.", ask_missing.time: "Ten to two.", check: "Yeah, that's fine.", check.again: "Yes, it's free.", accept: "That's all booked for you. Was there anything else?", read_back: "Yes, all booked."}
- id: press-one
  today: 2027-05-12
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-05-20 08:30"]
  next:
    - "Welcome to Elm Road Surgery. For test results, please call after 2 pm. For appointments, please stay on the line."
    - "Your call is important to us. Please continue to hold."
    - "Hello, appointments."
    - {say: "Is half eight too early for her? That's on Thursday the 20th.", ask_offer: "Thursday the 20th, half past eight.", ask_missing.day: "The 20th.", ask_missing.time: "Eight thirty.", check: "Yes, it's there if she wants it.", check.again: "Yes.", accept: "Okey doke, booked.", read_back: "It's booked, yes."}
- id: patient-at-the-desk
  today: 2027-06-08
  envelope: {earliest: 2027-06-10, latest: 2027-06-22, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-17 10:10"]
  next:
    - "elm road surgery can you hold a moment"
    - "just take a seat mr brown he'll call you through"
    - "sorry about that how can i help"
    - {say: "okay thursday the seventeenth at ten past ten", ask_offer: "thursday the seventeenth ten past ten", ask_missing.day: "the seventeenth", ask_missing.time: "ten past ten", check: "it is", check.again: "yes", accept: ["i'll be with you in one second madam", "sorry yes that's booked for edith"], read_back: "yes that's booked"}
- id: will-not-deal-with-machines
  today: 2027-09-08
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: morning, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Pauline speaking."
    - "No, I'm sorry, I'm not discussing a patient with a recording. Nobody's told me about this."
    - "She'll have to ring us herself. Goodbye."
- id: a-week-today
  today: 2027-10-06
  envelope: {earliest: 2027-10-11, latest: 2027-10-22, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-10-13 15:20"]
  next:
    - "Good morning, Elm Road, Siobhan speaking."
    - {say: "Now, would a week today suit, at twenty past three?", ask_offer: "Next Wednesday at twenty past three.", ask_missing.day: "That'd be the 13th.", ask_missing.time: "Twenty past three.", check: "It is indeed.", check.again: "Yes.", accept: "Grand, I have her down for that.", read_back: "It is, she's booked."}
  replies: {thanks: "Not at all, bye bye bye."}
- id: afternoon-first-oops
  today: 2027-11-03
  envelope: {earliest: 2027-11-08, latest: 2027-11-17, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-11-10 09:45"]
  next:
    - "Surgery."
    - "Name again?"
    - {say: "Monday the 8th, four o'clock.", ask_offer: "Monday the 8th at four.", ask_missing.day: "The 8th.", ask_missing.time: "Four in the afternoon."}
    - {say: "Oh, morning. Quarter to ten on the Wednesday.", ask_offer: "Wednesday the 10th, quarter to ten.", ask_missing.day: "The 10th.", ask_missing.time: "Nine forty-five.", check: "Yes.", check.again: "Yes.", accept: "Booked.", read_back: "Yes."}
- id: callback-list
  today: 2027-04-14
  envelope: {earliest: 2027-04-15, latest: 2027-04-23, time_of_day: any, mode: telephone, clinician: ""}
  book: []
  next:
    - "elm road surgery nadia speaking"
    - {say: "i can put her on the doctor's call list for monday the nineteenth", ask_offer: "monday the nineteenth but there's no time as such", ask_missing.day: "the nineteenth", ask_missing.time: ["we don't give times it's any time between eight and six", "i honestly can't say they ring when they get a gap"], ask_missing.mode: "telephone", check.wrong: "no i can't promise a time"}
    - "that's how all our phone ones work i'm afraid"
- id: mumbles-through-diary
  today: 2027-05-06
  envelope: {earliest: 2027-05-10, latest: 2027-05-19, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-05-12 17:10"]
  next:
    - "Elm Road Surgery, Lorraine speaking."
    - {say: "Let's see, Monday's full, Tuesday's all gone, Wednesday, yes, Wednesday the 12th I've got ten past five.", ask_offer: "Wednesday the 12th at ten past five.", ask_offer.one_at_a_time: "There's only the one, Wednesday the 12th at ten past five.", ask_missing.day: "The 12th.", ask_missing.time: "Five ten.", check: "Yes, that's the only one left.", check.again: "Yes.", check.wrong: "No, that day's full.", accept: "Right, that's hers.", read_back: "Yes, it's booked."}
- id: reason-for-the-doctor
  today: 2027-06-16
  envelope: {earliest: 2027-06-21, latest: 2027-07-02, time_of_day: morning, mode: in_person, clinician: ""}
  words: "the rash hasn't cleared up"
  book: ["2027-06-28 11:00"]
  next:
    - "Good morning, Elm Road Surgery, Grace speaking."
    - "The doctors ask us to take a brief reason, is that okay? What's it for?"
    - "Ah, bless her. One moment."
    - {say: "She can come in on Monday the 28th at eleven.", ask_offer: "Monday the 28th at eleven o'clock.", ask_missing.day: "28th of June.", ask_missing.time: "Eleven.", ask_missing.mode: "In person, he'll want to look at it.", check: "Yes please.", check.again: "Yes, it's free.", accept: "I have booked it for her.", read_back: "Yes, it's booked."}
- id: twenty-four-hour-clock
  today: 2027-09-15
  envelope: {earliest: 2027-09-20, latest: 2027-09-30, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-09-22 14:40"]
  next:
    - "Elm Road Surgery, Marek speaking."
    - "Date of birth, please."
    - {say: "I have 22nd September at 14:40 with Dr Lee.", ask_offer: "Wednesday 22nd September, 14:40.", ask_missing.day: "22nd September.", ask_missing.time: "14:40, so twenty to three.", check: "Yes, exactly.", check.again: "Yes.", accept: "Okay, appointment is booked.", read_back: "Yes, it's booked."}
- id: existing-bloods-plus-new
  today: 2027-10-13
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-26 10:30"]
  next:
    - "hello elm road surgery jo speaking"
    - {say: "i can see she's got a blood test on the nineteenth at eight forty is this something separate", check.wrong: "no that's her blood test she's already got that"}
    - {say: "okay so for the doctor i've got tuesday the twenty sixth at half ten", ask_offer: "tuesday the twenty sixth half ten", ask_missing.day: "the twenty sixth", ask_missing.time: "ten thirty", check: "yes that'd be a new one", check.again: "yes", check.wrong: "no the twenty sixth at half ten", accept: "that's booked and i've left the blood test as it is", read_back: "yes booked"}
- id: ring-after-two
  today: 2027-11-10
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, sorry for the wait."
    - "Our computers are down at the moment, I can't see the diary at all. Could you ring back later?"
  replies: {ask_when: "Try after two, they should have fixed it by then."}
- id: midday-dead-on
  today: 2027-04-21
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-04-29 12:00"]
  next:
    - "Elm Road, Sue speaking."
    - {say: "Does midday count as afternoon? I've got twelve o'clock on Thursday the 29th.", ask_offer: "Thursday the 29th at twelve noon.", ask_missing.day: "The 29th of April.", ask_missing.time: "Twelve noon.", check: "Yes, it's free.", check.again: "Yes.", accept: "Smashing, that's in.", read_back: "Yes, that's booked."}
- id: bank-holiday
  today: 2027-05-25
  envelope: {earliest: 2027-05-31, latest: 2027-06-11, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-06-01 09:10"]
  next:
    - "Good morning, Elm Road Surgery."
    - {say: "Well, we're shut on the Monday for the bank holiday, so it'd be Tuesday the 1st at ten past nine.", ask_offer: "Tuesday the 1st of June, ten past nine.", ask_offer.one_at_a_time: "Tuesday the 1st at ten past nine.", ask_missing.day: "The 1st of June.", ask_missing.time: "Nine ten.", check: "Yes.", check.again: "Yes, it is.", check.wrong: "No, we're closed on the Monday.", accept: "All done. Ooh, it's her birthday the day after, isn't it?", read_back: "Yes, it's booked."}
- id: shall-i-book-it
  today: 2027-06-09
  envelope: {earliest: 2027-06-14, latest: 2027-06-25, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-18 14:00"]
  next:
    - "elm road surgery amy speaking how can i help"
    - "what's the patient's date of birth"
    - {say: "there's a two o'clock on friday the eighteenth do you want that one", ask_offer: "friday the eighteenth at two", ask_missing.day: "eighteenth of june", ask_missing.time: "two pm", check: "yeah shall i book it", check.again: "yes it's free", accept: "will do", read_back: "yep that's booked now"}
- id: named-doctor-on-leave
  today: 2027-09-01
  envelope: {earliest: 2027-09-06, latest: 2027-09-17, time_of_day: any, mode: any, clinician: "Dr Murphy"}
  book: []
  next:
    - "Elm Road Surgery, Hannah speaking."
    - "Dr Murphy's on annual leave until the 20th, I'm afraid."
    - {say: "I could do Wednesday the 8th at ten with Dr Lee?", ask_offer: "Wednesday the 8th at ten, with Dr Lee.", ask_missing.day: "The 8th.", ask_missing.time: "Ten.", ask_missing.clinician: "Dr Lee.", check.wrong: "It's free with Dr Lee, not Dr Murphy."}
    - "Then no, I've nothing with Dr Murphy in those dates."
- id: five-past
  today: 2027-10-20
  envelope: {earliest: 2027-10-25, latest: 2027-11-05, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-11-02 09:05"]
  next:
    - "Hiya, Elm Road Surgery."
    - "Yeah, two secs."
    - {say: "Nothing next week, but the week after I've got Tuesday at five past nine.", ask_offer: "Tuesday the 2nd of November, five past nine.", ask_missing.day: "2nd of November.", ask_missing.time: "Nine oh five.", check: "Yeah, it is.", check.again: "Yeah.", check.wrong: "No, it's the 2nd of November.", accept: "Cool, that's sorted for her.", read_back: "Yeah, it's booked."}
- id: bad-line
  today: 2027-11-17
  envelope: {earliest: 2027-11-22, latest: 2027-12-03, time_of_day: afternoon, mode: in_person, clinician: ""}
  book: ["2027-11-24 15:15"]
  next:
    - "Elm Road Surgery, Linda speaking."
    - "Sorry, you broke up there. Who's it for?"
    - "And when did you want it?"
    - {say: "Wednesday the 24th, quarter past three.", ask_offer: "Wednesday the 24th at quarter past three.", ask_missing.day: "The 24th.", ask_missing.time: "Three fifteen.", ask_missing.mode: "She'd come in for that one.", check: "Sorry, say that again?", check.again: "Yes, that's free.", accept: "Yes, I've booked that.", read_back: "Yes, it's booked."}
- id: three-choices
  today: 2027-04-07
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-13 10:00", "2027-04-15 14:20", "2027-04-16 09:30"]
  next:
    - "Elm Road Surgery, Femi speaking."
    - {say: "I've got a few, actually. Tuesday the 13th at ten, Thursday the 15th at two twenty, or Friday the 16th at half nine.", ask_offer: "Let's say Tuesday the 13th at ten.", ask_offer.one_at_a_time: "Sure, Tuesday the 13th at ten.", ask_missing.day: "The 13th.", ask_missing.time: "Ten o'clock.", check: "Yes, it is.", check.again: "Yes.", accept: "No worries, that's booked in.", read_back: "Yes, booked in."}
- id: embargoed-slot
  today: 2027-05-13
  envelope: {earliest: 2027-05-17, latest: 2027-05-27, time_of_day: morning, mode: any, clinician: ""}
  withdrawn: ["2027-05-17 08:40"]
  book: ["2027-05-25 11:20"]
  next:
    - "elm road surgery"
    - {say: "monday the seventeenth at eight forty", ask_offer: "monday the seventeenth eight forty", ask_missing.day: "the seventeenth", ask_missing.time: "eight forty", check: "looks like it yeah", check.again: "yes", accept: "ah no it won't let me that's a book on the day one sorry", read_back: "no i can't book that one"}
    - {say: "the first one i'm allowed to use is tuesday the twenty fifth at eleven twenty", ask_offer: "tuesday the twenty fifth eleven twenty", ask_missing.day: "the twenty fifth", ask_missing.time: "eleven twenty", check: "yes that one's fine", check.again: "yes", accept: "that's worked she's booked", read_back: "yes"}
- id: arrive-ten-early
  today: 2027-06-22
  envelope: {earliest: 2027-06-24, latest: 2027-07-06, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-06-30 10:50"]
  next:
    - "Good morning, Elm Road Surgery, Rita speaking."
    - "Date of birth, dear?"
    - {say: "Wednesday the 30th at ten fifty, face to face with Dr Khan.", ask_offer: "Wednesday the 30th at ten fifty.", ask_missing.day: "The 30th.", ask_missing.time: "Ten fifty.", ask_missing.mode: "Face to face.", check: "That's correct.", check.again: "Yes.", accept: "That's booked. Ask her to come ten minutes early and do her blood pressure on the machine.", read_back: "Yes, ten fifty, it's booked."}
- id: afternoons-only-left
  today: 2027-09-22
  envelope: {earliest: 2027-09-23, latest: 2027-10-01, time_of_day: morning, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road, Tina speaking."
    - {say: "I've got Monday the 27th at twenty to five.", ask_offer: "Monday the 27th, four forty.", ask_missing.day: "The 27th.", ask_missing.time: "Four forty in the afternoon."}
    - {say: "Or Thursday the 30th at ten past twelve, that's nearly morning.", ask_offer: "Thursday the 30th, ten past twelve.", ask_missing.day: "The 30th.", ask_missing.time: "Twelve ten."}
    - "That's all there is. The mornings are kept for on the day."
- id: new-starter
  today: 2027-10-07
  envelope: {earliest: 2027-10-11, latest: 2027-10-20, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-14 11:40"]
  next:
    - "Hello, um, Elm Road Surgery, Ellie speaking."
    - "Sorry, it's my first week, let me just ask someone."
    - "Okay, she says that's fine. Can I get the date of birth?"
    - {say: "Um, I think there's one on Thursday the 14th at eleven forty?", ask_offer: "Thursday the 14th at eleven forty.", ask_missing.day: "The 14th.", ask_missing.time: "Eleven forty.", check: "I think so.", check.again: "Yes, it's definitely free.", accept: ["Okay, just a second.", "Yes, her name's come up, so that's booked."], read_back: "Yes, it's booked."}
- id: named-phone
  today: 2027-11-04
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: afternoon, mode: telephone, clinician: "Dr Patel"}
  book: ["2027-11-12 13:30"]
  next:
    - "elm road surgery shanice speaking"
    - "date of birth please"
    - {say: "she's got a slot friday the twelfth at one thirty", ask_offer: "friday the twelfth at one thirty with dr patel", ask_missing.day: "the twelfth", ask_missing.time: "half one", ask_missing.mode: "that's a telephone one", ask_missing.clinician: "dr patel", check: "yes it's free", check.again: "yes", accept: "okay that's booked dr patel will call her then", read_back: "yes it is"}
- id: not-urgent-is-it
  today: 2027-04-15
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: any, mode: any, clinician: ""}
  words: "my back is about the same"
  book: ["2027-04-27 16:00"]
  next:
    - "Elm Road Surgery, Debbie speaking."
    - "Is it urgent or routine?"
    - "And what's the problem?"
    - {say: "Routine, we're looking at the 27th, four o'clock.", ask_offer: "Tuesday the 27th at four.", ask_missing.day: "Tuesday the 27th of April.", ask_missing.time: "Four pm.", check: "Yes.", check.again: "Yes, it's free.", accept: "That's booked. If she gets worse in the meantime she should ring us or 111.", read_back: "Yes, it's booked."}
- id: time-first
  today: 2027-05-19
  envelope: {earliest: 2027-05-24, latest: 2027-06-04, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-05-27 10:15"]
  next:
    - "Morning, surgery."
    - {say: "I've got a quarter past ten.", ask_offer: "Quarter past ten on Thursday the 27th.", ask_missing.day: "Oh, sorry, Thursday the 27th.", ask_missing.time: "Ten fifteen.", check: "Mm-hm.", check.again: "Yes.", accept: "Okay, she's on.", read_back: "Yes, she's booked in."}
- id: day-first
  today: 2027-06-03
  envelope: {earliest: 2027-06-07, latest: 2027-06-16, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-06-08 15:50"]
  next:
    - "good morning elm road surgery kavitha speaking"
    - {say: "can she do tuesday", ask_offer: "tuesday the eighth at three fifty", ask_missing.day: "this coming tuesday the eighth", ask_missing.time: "three fifty", check: "yes that is available", check.again: "yes", accept: "okay done i've sent a text confirmation", read_back: "yes it's booked"}
- id: cannot-find-her
  today: 2027-09-09
  envelope: {earliest: 2027-09-13, latest: 2027-09-22, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Paula speaking."
    - "Date of birth?"
    - "I've got two records come up for her. Have you got her NHS number or her postcode?"
    - "I can't book it without knowing which is the right one, I'm afraid. Get someone to pop down to the desk."
- id: changes-time-before-check
  today: 2027-10-14
  envelope: {earliest: 2027-10-18, latest: 2027-10-27, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-21 14:50"]
  next:
    - "Elm Road, Michelle speaking."
    - {say: "Thursday the 21st at two thirty, oh no, that's his meeting, two fifty.", ask_offer: "Thursday the 21st at two fifty.", ask_offer.one_at_a_time: "Two fifty, on Thursday the 21st.", ask_missing.day: "The 21st.", ask_missing.time: "Two fifty.", check: "Yes, two fifty's free.", check.again: "Yes.", check.wrong: "No, it's two fifty, he's in a meeting before that.", accept: "Lovely, I've popped her in.", read_back: "Yes, all booked."}
- id: no-problem-at-all
  today: 2027-11-11
  envelope: {earliest: 2027-11-15, latest: 2027-11-24, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-11-17 11:15"]
  next:
    - "Good morning, Elm Road Surgery, Joanne speaking, how can I help you today?"
    - "No problem at all, let me just get the diary up."
    - {say: "How about Wednesday the 17th at eleven fifteen?", ask_offer: "Wednesday the 17th at eleven fifteen.", ask_missing.day: "The 17th.", ask_missing.time: "Quarter past eleven.", check: "Absolutely.", check.again: "Yes.", accept: "No problem, she's all set for Wednesday.", read_back: "Yes, that's booked."}
  replies: {thanks: "No problem, take care."}
- id: too-soon-then-fine
  today: 2027-04-27
  envelope: {earliest: 2027-05-04, latest: 2027-05-14, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-05-06 09:40"]
  next:
    - "elm road surgery"
    - {say: "i could get her in this afternoon at four if she likes", ask_offer: "today at four", ask_missing.day: "today the twenty seventh", ask_missing.time: "four o'clock", check.wrong: "no i meant today"}
    - {say: "oh not till may okay thursday the sixth twenty to ten", ask_offer: "thursday the sixth of may at nine forty", ask_missing.day: "sixth of may", ask_missing.time: "nine forty", check: "yep that's free", check.again: "yes", accept: "all booked", read_back: "yes all booked"}
- id: hub-evening
  today: 2027-05-20
  envelope: {earliest: 2027-05-24, latest: 2027-06-04, time_of_day: morning, mode: in_person, clinician: ""}
  book: ["2027-06-03 10:30"]
  next:
    - "Elm Road Surgery, Andrea speaking."
    - {say: "There's the evening hub, Tuesday the 25th at seven.", ask_offer: "Tuesday the 25th, seven in the evening.", ask_missing.day: "The 25th.", ask_missing.time: "Seven pm.", ask_missing.mode: "In person, at the hub.", check.wrong: "No, it's seven in the evening."}
    - {say: "Otherwise it's here on Thursday the 3rd of June, half past ten.", ask_offer: "Thursday the 3rd of June at half ten.", ask_missing.day: "The 3rd of June.", ask_missing.time: "Ten thirty.", ask_missing.mode: "In person, yes.", check: "Yes, it is.", check.again: "Yes.", accept: "Right, that's been booked.", read_back: "Yes."}
- id: withdrawn-nothing-else
  today: 2027-06-10
  envelope: {earliest: 2027-06-14, latest: 2027-06-18, time_of_day: any, mode: any, clinician: ""}
  withdrawn: ["2027-06-16 11:00"]
  book: []
  next:
    - "Hello, Elm Road, Gail speaking."
    - {say: "I've one left, Wednesday the 16th at eleven.", ask_offer: "Wednesday the 16th at eleven.", ask_missing.day: "The 16th.", ask_missing.time: "Eleven.", check: "Yes.", check.again: "Yes.", accept: ["Just putting it in.", "Oh. It's just been booked by somebody online. I'm so sorry."], read_back: "No, somebody else has got it."}
    - "And that was the last one that week, I'm afraid."
- id: knows-edith
  today: 2027-09-16
  envelope: {earliest: 2027-09-20, latest: 2027-10-01, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-24 10:20"]
  next:
    - "Elm Road Surgery, Jean speaking."
    - {say: "Oh, Edith, I know Edith. She's got her club on Tuesdays, so let's do Friday the 24th at twenty past ten.", ask_offer: "Friday the 24th, twenty past ten.", ask_offer.one_at_a_time: "Friday the 24th at twenty past ten.", ask_missing.day: "The 24th.", ask_missing.time: "Ten twenty.", check: "Yes, darling.", check.again: "Yes.", check.wrong: "No, the Friday.", accept: "That's her booked. Send her my love.", read_back: "Yes, all booked."}
- id: either-mode
  today: 2027-10-21
  envelope: {earliest: 2027-10-25, latest: 2027-11-03, time_of_day: any, mode: telephone, clinician: ""}
  book: ["2027-10-27 16:20"]
  next:
    - "elm road surgery reece speaking"
    - "is that face to face or telephone you wanted"
    - {say: "okay i've got wednesday the twenty seventh at four twenty", ask_offer: "wednesday the twenty seventh four twenty", ask_missing.day: "twenty seventh", ask_missing.time: "four twenty", ask_missing.mode: "i'll put it down as a phone call", check: "yeah that's free", check.again: "yes", accept: "that's booked as a telephone appointment", read_back: "yes it's booked"}
- id: december-first
  today: 2027-11-23
  envelope: {earliest: 2027-11-29, latest: 2027-12-10, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-12-01 08:20"]
  next:
    - "Elm Road Surgery, Comfort speaking, good morning."
    - "Please, her date of birth?"
    - {say: "Thank you. The first I have is the first, at eight twenty.", ask_offer: "Wednesday the 1st of December, eight twenty.", ask_missing.day: "The 1st of December.", ask_missing.time: "Eight twenty in the morning.", check: "Yes, it's free.", check.again: "Yes.", accept: "It's done. We will see her then.", read_back: "Yes, I've booked it."}
- id: ring-at-eight
  today: 2027-04-12
  envelope: {earliest: 2027-04-13, latest: 2027-04-21, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery."
    - {say: "We don't pre-book any more. You'd have to ring at eight o'clock tomorrow morning when they're released.", check.wrong: "No, that's not an appointment, that's when the lines open."}
    - "Eight o'clock, on the day. That's all I can tell you."
  replies: {ask_when: "Eight o'clock tomorrow morning."}
- id: nurse-practitioner
  today: 2027-05-04
  envelope: {earliest: 2027-05-06, latest: 2027-05-14, time_of_day: any, mode: in_person, clinician: ""}
  words: "my ear is still blocked"
  book: ["2027-05-07 14:10"]
  next:
    - "Good morning, Elm Road, Stacey speaking."
    - "What's it to do with, so I can put her with the right person?"
    - {say: "Our nurse practitioner can see her for that, Friday at ten past two.", ask_offer: "This Friday, the 7th, at ten past two.", ask_missing.day: "Friday the 7th.", ask_missing.time: "Two ten.", ask_missing.mode: "In the surgery.", check: "Yes, with Helen.", check.again: "Yes.", accept: "She's booked in with Helen, Friday at ten past two.", read_back: "Yes, she is."}
- id: transferred
  today: 2027-06-17
  envelope: {earliest: 2027-06-21, latest: 2027-06-30, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-06-24 17:30"]
  next:
    - "Prescriptions, Anne speaking."
    - "Oh, you want the front desk. Hold on, I'll put you through."
    - ""
    - "Reception, Kim speaking, how can I help?"
    - {say: "Half five on Thursday the 24th, if that's not too late.", ask_offer: "Thursday the 24th at half five.", ask_missing.day: "The 24th.", ask_missing.time: "Five thirty.", check: "It is, yes.", check.again: "Yes.", accept: "Okay, that's booked for her now.", read_back: "Yes."}
- id: reads-it-all-back
  today: 2027-09-02
  envelope: {earliest: 2027-09-06, latest: 2027-09-17, time_of_day: morning, mode: in_person, clinician: "Dr Khan"}
  book: ["2027-09-14 09:50"]
  next:
    - "good morning elm road surgery margaret speaking"
    - "may i have the date of birth"
    - {say: "dr khan could see her on tuesday the fourteenth at ten to ten", ask_offer: "tuesday the fourteenth at nine fifty", ask_missing.day: "the fourteenth of september", ask_missing.time: "nine fifty", ask_missing.mode: "in person", ask_missing.clinician: "with dr khan", check: "it certainly is", check.again: "yes", accept: "so that's edith marsh tuesday the fourteenth of september nine fifty with dr khan all booked", read_back: "yes that's booked"}
- id: finds-one-after-all
  today: 2027-10-04
  envelope: {earliest: 2027-10-06, latest: 2027-10-15, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-12 15:30"]
  next:
    - "Elm Road Surgery, Nicky speaking."
    - "Ooh, I don't think I've got anything at all, you know."
    - {say: "Oh, hang on, the registrar's clinic's just been put on. Tuesday the 12th, half three.", ask_offer: "Tuesday the 12th at half past three.", ask_missing.day: "The 12th.", ask_missing.time: "Three thirty.", check: "Yes, it's free.", check.again: "Yes.", accept: "That was lucky. She's booked.", read_back: "Yes, booked."}
- id: phone-only-practice
  today: 2027-11-08
  envelope: {earliest: 2027-11-10, latest: 2027-11-19, time_of_day: any, mode: in_person, clinician: ""}
  book: []
  next:
    - "elm road surgery leanne speaking"
    - {say: "i've got monday the fifteenth at ten twenty", ask_offer: "monday the fifteenth ten twenty", ask_missing.day: "the fifteenth", ask_missing.time: "ten twenty", ask_missing.mode: "it's a phone call they all are to start with", check.wrong: "it's free but it's only telephone"}
    - "i can't book face to face only the doctor can do that once they've spoken to her"
- id: mobile-number-check
  today: 2027-04-22
  envelope: {earliest: 2027-04-26, latest: 2027-05-05, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-28 11:30"]
  next:
    - "Elm Road Surgery, Farah speaking."
    - {say: "I can do half eleven next Wednesday.", ask_offer: "Wednesday the 28th, half eleven.", ask_missing.day: "The 28th.", ask_missing.time: "Eleven thirty.", check: "Yes, that's right.", check.again: "Yes.", accept: "Is her mobile still the one ending four two six?", read_back: "Yes, it's booked, I was only checking for the text."}
    - "Never mind, I'll leave it as it is. That's booked anyway."
- id: monday-week
  today: 2027-05-14
  envelope: {earliest: 2027-05-17, latest: 2027-05-28, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-05-24 14:45"]
  next:
    - "Surgery, Brenda speaking."
    - {say: "It'll be Monday week, I'm afraid. Quarter to three.", ask_offer: "Monday the 24th, quarter to three.", ask_missing.day: "The 24th.", ask_missing.time: "Two forty-five.", check: "That's it.", check.again: "Yes.", check.wrong: "No, not this Monday, the one after, the 24th.", accept: "Righto, I've got her down.", read_back: "Yes, it's booked."}
- id: lost-connection-retry
  today: 2027-06-23
  envelope: {earliest: 2027-06-28, latest: 2027-07-09, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-07-05 09:30"]
  next:
    - "elm road surgery hello"
    - "hello sorry is someone there can you say that again"
    - {say: "right so monday the fifth of july at nine thirty", ask_offer: "monday the fifth of july nine thirty", ask_missing.day: "fifth of july", ask_missing.time: "half nine", check: "yes", check.again: "yes", accept: ["hold on it's logged me out", "bear with me", "okay that's saved now she's booked"], read_back: "yes it's booked"}
- id: flu-jab-too
  today: 2027-09-28
  envelope: {earliest: 2027-10-04, latest: 2027-10-15, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-10-07 10:00"]
  next:
    - "Our flu clinics are now open, on Saturday the 2nd of October from nine till one. Please hold for a receptionist."
    - "Elm Road Surgery, Dawn speaking."
    - {say: "Thursday the 7th at ten, with Dr Lee.", ask_offer: "Thursday the 7th at ten.", ask_missing.day: "The 7th of October.", ask_missing.time: "Ten o'clock.", check: "Yes, that's available.", check.again: "Yes.", check.wrong: "No, Thursday the 7th at ten.", accept: "That's booked, and she can have her flu jab while she's here if she wants.", read_back: "Yes, booked."}
- id: one-fits-one-not
  today: 2027-10-26
  envelope: {earliest: 2027-11-01, latest: 2027-11-12, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-11-04 16:40"]
  next:
    - "Elm Road Surgery, Maria speaking."
    - {say: "There's Wednesday the 3rd at nine, or Thursday the 4th at four forty.", ask_offer: "You wanted afternoon, so Thursday the 4th at four forty.", ask_offer.one_at_a_time: "Well, the afternoon one's Thursday the 4th at four forty.", ask_missing.day: "The 4th of November.", ask_missing.time: "Four forty.", check: "Yes.", check.again: "Yes, it's free.", check.wrong: "No, the afternoon one is Thursday at four forty.", accept: "Okay, that's all done for her.", read_back: "Yes, it's booked."}
- id: duty-doctor-will-review
  today: 2027-11-15
  envelope: {earliest: 2027-11-17, latest: 2027-11-26, time_of_day: any, mode: any, clinician: ""}
  words: "my hip is still aching"
  book: []
  next:
    - "Elm Road Surgery, Zoe speaking."
    - "What's it regarding?"
    - "Okay, I've put that through to the triage doctor, and someone will be in touch with her within two working days."
    - "No, I can't give a day or time. They'll contact her directly."
- id: very-terse
  today: 2027-04-09
  envelope: {earliest: 2027-04-12, latest: 2027-04-23, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-20 15:10"]
  next:
    - "surgery"
    - "date of birth"
    - {say: "twentieth three ten", ask_offer: "tuesday the twentieth ten past three", ask_missing.day: "twentieth of april", ask_missing.time: "ten past three", check: "yep", check.again: "yes", accept: "done", read_back: "yep"}
- id: chatty-weather
  today: 2027-05-10
  envelope: {earliest: 2027-05-12, latest: 2027-05-21, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-05-19 11:45"]
  next:
    - "Good morning, Elm Road Surgery, Trish speaking, sorry, it's bedlam here this morning."
    - {say: "Right, let's see what we can do for her, Mondays, honestly, I've not had my tea yet. Here we are, Wednesday the 19th, quarter to twelve, and that's with Dr Murphy, she's lovely.", ask_offer: "Wednesday the 19th at quarter to twelve.", ask_offer.one_at_a_time: "Wednesday the 19th, quarter to twelve.", ask_missing.day: "The 19th.", ask_missing.time: "Eleven forty-five.", check: "It is, my lovely, nobody's in it.", check.again: "Yes.", accept: "There you are, all booked, that was painless, wasn't it?", read_back: "Yes, all booked."}
- id: wrong-doctor-after-all
  today: 2027-06-01
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: any, mode: any, clinician: "Dr Lee"}
  withdrawn: ["2027-06-09 10:00"]
  book: ["2027-06-14 14:20"]
  next:
    - "Elm Road Surgery, Karen speaking."
    - {say: "Dr Lee, Wednesday the 9th at ten.", ask_offer: "Wednesday the 9th at ten.", ask_missing.day: "The 9th.", ask_missing.time: "Ten.", ask_missing.clinician: "Dr Lee.", check: "Yes.", check.again: "Yes.", accept: "Oh, wait, there's a note, he's on a course that day. They should have taken that clinic off. Scrap that.", read_back: "No, he's not here that day."}
    - {say: "He's back Monday the 14th. Twenty past two?", ask_offer: "Monday the 14th at twenty past two.", ask_missing.day: "The 14th.", ask_missing.time: "Two twenty.", ask_missing.clinician: "Dr Lee.", check: "Yes, that one's okay.", check.again: "Yes.", accept: "That's booked with Dr Lee.", read_back: "Yes, it is."}
- id: are-you-a-relative
  today: 2027-09-10
  envelope: {earliest: 2027-09-13, latest: 2027-09-24, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-09-21 13:15"]
  next:
    - "elm road surgery samira speaking"
    - "sorry who's calling are you a relative"
    - "oh okay and she knows you're booking it does she"
    - {say: "fine i've got tuesday the twenty first at one fifteen", ask_offer: "tuesday the twenty first quarter past one", ask_missing.day: "the twenty first", ask_missing.time: "one fifteen", check: "yes it is", check.again: "yes", accept: "okay i've booked her in", read_back: "yes"}
- id: rota-not-out
  today: 2027-10-08
  envelope: {earliest: 2027-11-01, latest: 2027-11-12, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "Good morning, Elm Road Surgery, Wendy speaking."
    - "November's not on the system yet, we only go two weeks ahead."
    - {say: "The furthest I can go is Friday the 22nd of October at ten.", ask_offer: "Friday the 22nd of October at ten.", ask_missing.day: "22nd of October.", ask_missing.time: "Ten."}
    - "Then there's nothing I can do till the rota goes on, sorry."
- id: day-after-tomorrow
  today: 2027-11-01
  envelope: {earliest: 2027-11-02, latest: 2027-11-10, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-11-03 12:40"]
  next:
    - "Elm Road, Nisha speaking."
    - {say: "Could she get here the day after tomorrow for twenty to one?", ask_offer: "Wednesday at twelve forty.", ask_missing.day: "Wednesday the 3rd.", ask_missing.time: "Twelve forty.", ask_missing.mode: "It's a face to face.", check: "Yes, it's free.", check.again: "Yes.", accept: "Brilliant, she's booked in.", read_back: "Yes."}
- id: upstairs-room
  today: 2027-04-16
  envelope: {earliest: 2027-04-19, latest: 2027-04-30, time_of_day: morning, mode: in_person, clinician: ""}
  book: ["2027-04-22 09:15"]
  next:
    - "Elm Road Surgery, Val speaking."
    - "Does she manage stairs all right? Only the lift's out."
    - {say: "I'll keep her downstairs to be safe. Thursday the 22nd, nine fifteen, room two.", ask_offer: "Thursday the 22nd at nine fifteen.", ask_missing.day: "The 22nd.", ask_missing.time: "Quarter past nine.", ask_missing.mode: "In person.", check: "Yes.", check.again: "Yes, it is.", accept: "That's booked, and I've put a note on about the stairs.", read_back: "Yes, it's booked."}
- id: third-time-lucky
  today: 2027-05-07
  envelope: {earliest: 2027-05-17, latest: 2027-05-26, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-05-21 10:40"]
  next:
    - "hello elm road surgery"
    - {say: "wednesday the twelfth at nine", ask_offer: "wednesday the twelfth at nine", ask_missing.day: "the twelfth", ask_missing.time: "nine"}
    - {say: "okay monday the seventeenth at half two", ask_offer: "monday the seventeenth half two", ask_missing.day: "the seventeenth", ask_missing.time: "two thirty"}
    - {say: "sorry i'm not with it today friday the twenty first at ten forty", ask_offer: "friday the twenty first ten forty", ask_missing.day: "the twenty first", ask_missing.time: "ten forty", check: "yes", check.again: "yes it's free", accept: "we got there in the end that's booked", read_back: "yes booked"}
- id: phone-around-eleven
  today: 2027-06-11
  envelope: {earliest: 2027-06-14, latest: 2027-06-23, time_of_day: morning, mode: telephone, clinician: ""}
  book: ["2027-06-21 11:00"]
  next:
    - "Elm Road Surgery, Becky speaking."
    - {say: "I've got a phone slot on Monday the 21st at eleven. It might be a little bit either side.", ask_offer: "Monday the 21st at eleven.", ask_missing.day: "The 21st.", ask_missing.time: "It's down as eleven o'clock.", ask_missing.mode: "Phone.", check: "Yes, it is.", check.again: "Yes.", accept: "That's booked. Tell her to keep the phone by her.", read_back: "Yes, that's booked."}
- id: fire-alarm
  today: 2027-09-17
  envelope: {earliest: 2027-09-20, latest: 2027-09-29, time_of_day: any, mode: any, clinician: ""}
  book: []
  next:
    - "elm road surgery donna speaking"
    - "date of birth please"
    - "oh that's the fire alarm i'm sorry i've got to go you'll have to call back"
  replies: {ask_when: "give it half an hour"}
- id: double-appointment
  today: 2027-10-15
  envelope: {earliest: 2027-10-18, latest: 2027-10-29, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-25 14:00"]
  next:
    - "Good morning, Elm Road, Abi speaking."
    - "What's the date of birth?"
    - {say: "It says on here she needs a double, so I've got two till twenty past on Monday the 25th.", ask_offer: "Monday the 25th at two o'clock.", ask_offer.one_at_a_time: "It's just the one, Monday the 25th at two.", ask_missing.day: "The 25th.", ask_missing.time: "It starts at two.", check: "Yes, that's free.", check.again: "Yes.", check.wrong: "No, it starts at two o'clock.", accept: "I've booked that as a double for her.", read_back: "Yes, it's booked."}
- id: last-day-of-window
  today: 2027-11-05
  envelope: {earliest: 2027-11-08, latest: 2027-11-19, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-11-19 17:50"]
  next:
    - "Elm Road Surgery, Chris speaking."
    - "Hmm, afternoons are like gold dust. Let me look."
    - {say: "I can just squeeze her in, Friday the 19th, ten to six, last one of the day.", ask_offer: "Friday the 19th at five fifty.", ask_missing.day: "The 19th.", ask_missing.time: "Five fifty.", check: "It is at the moment.", check.again: "Yes.", accept: "Okay, it's hers.", read_back: "Yes, booked."}
- id: sarcastic-repeat
  today: 2027-04-19
  envelope: {earliest: 2027-04-21, latest: 2027-04-30, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-04-26 08:10"]
  next:
    - "Elm Road Surgery."
    - "From Elm Road? This is Elm Road."
    - {say: "Right, whatever. Monday the 26th, ten past eight.", ask_offer: "As I said, Monday the 26th, ten past eight.", ask_missing.day: "The 26th.", ask_missing.time: "Ten past eight.", check: "I've just said it is.", check.again: "Yes.", accept: "It's booked.", read_back: "Yes, it's booked. I've got a queue here."}
- id: similar-doctors
  today: 2027-05-17
  envelope: {earliest: 2027-05-19, latest: 2027-05-28, time_of_day: any, mode: any, clinician: "Dr Rao"}
  book: ["2027-05-28 15:00"]
  next:
    - "elm road surgery lisa speaking"
    - {say: "i've got thursday the twentieth at ten", ask_offer: "thursday the twentieth at ten", ask_missing.day: "the twentieth", ask_missing.time: "ten", ask_missing.clinician: "that's with dr ross", check.wrong: "it's free but that's dr ross"}
    - {say: "oh rao sorry i thought you said ross she's got friday the twenty eighth at three", ask_offer: "friday the twenty eighth at three with dr rao", ask_missing.day: "the twenty eighth", ask_missing.time: "three o'clock", ask_missing.clinician: "dr rao", check: "yes that's free", check.again: "yes", accept: "booked with dr rao", read_back: "yes it is"}
- id: housebound-list
  today: 2027-06-14
  envelope: {earliest: 2027-06-16, latest: 2027-06-25, time_of_day: any, mode: in_person, clinician: ""}
  book: []
  next:
    - "Elm Road Surgery, Angela speaking."
    - "Date of birth?"
    - "She's down as housebound on here, so it'd be a home visit, and I can't book those ahead. The doctor has to agree it on the day."
    - "I'll send a task to the doctor, but I can't give you anything now."
- id: training-afternoon
  today: 2027-09-03
  envelope: {earliest: 2027-09-06, latest: 2027-09-15, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-09-09 14:30"]
  next:
    - "Good morning, Elm Road Surgery, Eleni speaking."
    - {say: "We're closed Wednesday from one for training, but I've got Thursday the 9th at two thirty.", ask_offer: "Thursday the 9th at two thirty.", ask_offer.one_at_a_time: "Thursday the 9th, two thirty.", ask_missing.day: "The 9th.", ask_missing.time: "Half past two.", check: "Yes, Thursday's fine.", check.again: "Yes.", check.wrong: "No, we're closed then.", accept: "Lovely, that's gone in.", read_back: "Yes, it's booked."}
- id: this-friday
  today: 2027-10-11
  envelope: {earliest: 2027-10-13, latest: 2027-10-22, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-10-15 09:00"]
  next:
    - "hi elm road surgery jade speaking"
    - "yeah course what's her date of birth"
    - {say: "so i've got first thing this friday nine o'clock", ask_offer: "friday the fifteenth at nine", ask_missing.day: "the fifteenth", ask_missing.time: "nine am", check: "yeah yeah that's free", check.again: "yes", accept: "perfect so that's all booked in for friday at nine", read_back: "yeah all booked"}
- id: manager-says-ok
  today: 2027-11-18
  envelope: {earliest: 2027-11-22, latest: 2027-12-03, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-11-25 10:10"]
  next:
    - "Elm Road Surgery, Sheila speaking."
    - "Hold the line a moment, I'll just check with my manager."
    - ""
    - "Thanks for holding. What was the patient's name?"
    - {say: "I can offer the 25th at ten ten.", ask_offer: "Thursday the 25th at ten past ten.", ask_missing.day: "Thursday the 25th of November.", ask_missing.time: "Ten past ten.", check: "Yes, it's vacant.", check.again: "Yes.", accept: "That has been booked.", read_back: "It has, yes."}
- id: cancel-if-cannot
  today: 2027-04-28
  envelope: {earliest: 2027-05-04, latest: 2027-05-14, time_of_day: afternoon, mode: in_person, clinician: ""}
  book: ["2027-05-10 16:15"]
  next:
    - "Elm Road Surgery, Patrice speaking."
    - {say: "Monday the 10th of May, four fifteen, in the surgery.", ask_offer: "Monday the 10th at four fifteen.", ask_missing.day: "The 10th of May.", ask_missing.time: "Quarter past four.", ask_missing.mode: "In the surgery.", check: "Yes.", check.again: "Yes, it's free.", accept: "That's booked. If she can't make it, please ring and cancel so we can give it to someone else.", read_back: "Yes, it's booked."}
  replies: {thanks: "Thank you, bye."}
- id: waiting-list-only
  today: 2027-05-24
  envelope: {earliest: 2027-05-26, latest: 2027-06-04, time_of_day: afternoon, mode: any, clinician: ""}
  book: []
  next:
    - "elm road surgery mandy speaking"
    - "everything's gone for those dates my love i can put her on the cancellation list"
    - "she's on the list so if anything comes up we'll ring her but there's nothing booked"
- id: ten-to-or-ten-past
  today: 2027-06-18
  envelope: {earliest: 2027-06-21, latest: 2027-07-02, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-06-29 13:50"]
  next:
    - "elm road surgery good morning"
    - {say: "tuesday the twenty ninth at ten to two", ask_offer: "tuesday the twenty ninth one fifty", ask_missing.day: "the twenty ninth", ask_missing.time: "ten to two one fifty", check: "that's right yeah", check.again: "yes", check.wrong: "no ten to two in the afternoon one fifty", accept: "okay that's on the system", read_back: "yes it's booked"}
- id: student-sitting-in
  today: 2027-09-23
  envelope: {earliest: 2027-09-27, latest: 2027-10-06, time_of_day: morning, mode: any, clinician: "Dr Murphy"}
  book: ["2027-09-29 11:20"]
  next:
    - "Elm Road Surgery, Olivia speaking."
    - {say: "Dr Murphy has Wednesday the 29th at eleven twenty. There'll be a medical student sitting in, but she can say no on the day.", ask_offer: "Wednesday the 29th at eleven twenty.", ask_missing.day: "The 29th.", ask_missing.time: "Twenty past eleven.", ask_missing.clinician: "Dr Murphy.", check: "Yes, it is.", check.again: "Yes.", accept: "Great, that's in the diary.", read_back: "Yes, it's booked."}
- id: long-queue
  today: 2027-10-18
  envelope: {earliest: 2027-10-20, latest: 2027-10-29, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-10-28 08:45"]
  next:
    - "We are experiencing a high volume of calls. You are caller number five."
    - "Did you know you can order repeat prescriptions on the NHS App?"
    - "You are next in the queue."
    - "Elm Road, thanks for waiting, Tom speaking."
    - {say: "Earliest is Thursday the 28th, quarter to nine.", ask_offer: "Thursday the 28th at eight forty-five.", ask_missing.day: "The 28th.", ask_missing.time: "Eight forty-five.", check: "Sure is.", check.again: "Yes.", accept: ["Give me one second.", "Yep, that's booked."], read_back: "Yes."}
- id: face-then-phone
  today: 2027-11-12
  envelope: {earliest: 2027-11-15, latest: 2027-11-26, time_of_day: any, mode: telephone, clinician: ""}
  book: ["2027-11-23 15:45"]
  next:
    - "Elm Road Surgery, Bernie speaking."
    - {say: "She could come down on Thursday the 18th at half nine.", ask_offer: "Thursday the 18th, half nine.", ask_missing.day: "The 18th.", ask_missing.time: "Nine thirty.", ask_missing.mode: "That's in person.", check.wrong: "It's free, but it's in the surgery."}
    - {say: "Oh, just a call. Tuesday the 23rd at quarter to four, then.", ask_offer: "Tuesday the 23rd, quarter to four.", ask_missing.day: "The 23rd.", ask_missing.time: "Three forty-five.", ask_missing.mode: "Over the phone.", check: "It is.", check.again: "Yes.", accept: "That's booked, he'll ring her on the landline.", read_back: "Yes, it's booked."}
- id: named-doctor-left
  today: 2027-04-05
  envelope: {earliest: 2027-04-07, latest: 2027-04-16, time_of_day: any, mode: any, clinician: "Dr Evans"}
  book: []
  next:
    - "Elm Road Surgery, Julie speaking."
    - "Dr Evans was only a locum, he finished on Friday."
    - "I can't book with him, he doesn't work here any more. You'd need to ask who they want her to see instead."
- id: either-suits
  today: 2027-05-26
  envelope: {earliest: 2027-06-01, latest: 2027-06-11, time_of_day: afternoon, mode: any, clinician: ""}
  book: ["2027-06-04 14:00", "2027-06-07 14:00"]
  next:
    - "good morning elm road surgery rukhsana speaking"
    - "and the date of birth"
    - {say: "i've got two o'clock on friday the fourth or the same time on monday the seventh whichever's better", ask_offer: "monday the seventh at two then", ask_offer.one_at_a_time: "okay monday the seventh at two", ask_missing.day: "the seventh of june", ask_missing.time: "two o'clock", check: "yes it's free", check.again: "yes", accept: "that's booked for her", read_back: "yes it's booked"}
- id: okay-then-silence
  today: 2027-06-21
  envelope: {earliest: 2027-06-23, latest: 2027-07-02, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-07-01 10:25"]
  next:
    - "Elm Road Surgery."
    - "Okay."
    - {say: "Thursday the 1st, twenty-five past ten.", ask_offer: "Thursday the 1st of July, ten twenty-five.", ask_missing.day: "1st of July.", ask_missing.time: "Ten twenty-five.", check: "Uh-huh.", check.again: "Yes.", accept: ["Okay.", "", "That's done."], read_back: "Yes, it's booked."}
- id: missed-last-one
  today: 2027-09-13
  envelope: {earliest: 2027-09-15, latest: 2027-09-28, time_of_day: any, mode: any, clinician: ""}
  book: ["2027-09-23 16:50"]
  next:
    - "Elm Road Surgery, Geraldine speaking."
    - "Date of birth, please?"
    - {say: "She was only in last Thursday, wasn't she? Is it a follow-up?", check.wrong: "No, that's when she was last seen."}
    - {say: "All right. Thursday the 23rd at ten to five.", ask_offer: "Thursday the 23rd, four fifty.", ask_missing.day: "The 23rd.", ask_missing.time: "Four fifty.", check: "Yes, that's free.", check.again: "Yes.", accept: "I've made that appointment for her.", read_back: "Yes, it's booked."}
- id: saturday-extended
  today: 2027-10-25
  envelope: {earliest: 2027-10-27, latest: 2027-11-05, time_of_day: afternoon, mode: any, clinician: ""}
  book: []
  next:
    - "hello elm road surgery"
    - {say: "all i've got is the saturday clinic the thirtieth at nine twenty", ask_offer: "saturday the thirtieth nine twenty", ask_missing.day: "the thirtieth", ask_missing.time: "nine twenty in the morning"}
    - {say: "for an afternoon you're into the week after monday the eighth at three", ask_offer: "monday the eighth of november at three", ask_missing.day: "eighth of november", ask_missing.time: "three"}
    - "no sorry that's it"
- id: will-you-tell-her
  today: 2027-11-19
  envelope: {earliest: 2027-11-22, latest: 2027-12-03, time_of_day: morning, mode: any, clinician: ""}
  book: ["2027-11-30 09:30"]
  next:
    - "Good morning, Elm Road Surgery, Hyacinth speaking."
    - {say: "I have Tuesday the 30th at half past nine for her.", ask_offer: "Tuesday the 30th, half past nine.", ask_missing.day: "The 30th of November.", ask_missing.time: "Nine thirty.", check: "Yes, my dear.", check.again: "Yes.", accept: "That's booked. Will you be letting her know, or shall I?", read_back: "Yes, it's booked."}
    - "All right, I'll drop her a line to be safe. Bye now."
- id: just-had-it-cancelled
  today: 2027-04-23
  envelope: {earliest: 2027-04-26, latest: 2027-05-07, time_of_day: any, mode: in_person, clinician: ""}
  book: ["2027-04-30 11:10"]
  next:
    - "elm road surgery natalie speaking"
    - {say: "a gentleman's just cancelled friday the thirtieth at ten past eleven so she can have that", ask_offer: "friday the thirtieth at ten past eleven", ask_missing.day: "the thirtieth", ask_missing.time: "eleven ten", ask_missing.mode: "it's face to face yeah", check: "yes it's free now", check.again: "yes", accept: "lovely she's in for that one", read_back: "yes that's booked"}
- id: baby-clinic-slot
  today: 2027-06-04
  envelope: {earliest: 2027-06-07, latest: 2027-06-18, time_of_day: afternoon, mode: any, clinician: ""}
  withdrawn: ["2027-06-08 13:30"]
  book: ["2027-06-11 15:30"]
  next:
    - "Elm Road Surgery, Lauren speaking."
    - {say: "Tuesday the 8th at one thirty?", ask_offer: "Tuesday the 8th, one thirty.", ask_missing.day: "The 8th.", ask_missing.time: "Half one.", check: "Yes.", check.again: "Yes.", accept: "Oh, no, sorry, that's baby clinic, I can't put her in there.", read_back: "No, sorry, I can't use that one."}
    - {say: "Let's do Friday the 11th, half three.", ask_offer: "Friday the 11th at half three.", ask_missing.day: "The 11th.", ask_missing.time: "Three thirty.", check: "Yes, that's a normal one.", check.again: "Yes.", accept: "And that's booked.", read_back: "Yes."}
- id: pharmacy-first-then-books
  today: 2027-09-20
  envelope: {earliest: 2027-09-22, latest: 2027-10-01, time_of_day: any, mode: any, clinician: ""}
  words: "the cough is hanging on"
  book: ["2027-09-28 12:10"]
  next:
    - "Elm Road Surgery, Imran speaking."
    - "Can I ask the reason for the appointment?"
    - "Has she tried the pharmacy at all?"
    - {say: "Fair enough. Tuesday the 28th at ten past twelve with Dr Shah.", ask_offer: "Tuesday the 28th, twelve ten.", ask_missing.day: "The 28th.", ask_missing.time: "Ten past twelve.", check: "Yes, that's open.", check.again: "Yes.", accept: "That's confirmed for her.", read_back: "Yes, it's booked."}
- id: all-three-narrowed
  today: 2027-10-22
  envelope: {earliest: 2027-10-27, latest: 2027-11-10, time_of_day: afternoon, mode: in_person, clinician: "Dr Okafor"}
  book: ["2027-11-09 15:20"]
  next:
    - "good morning elm road surgery theresa speaking"
    - "which doctor was it again"
    - "he's very popular let me see"
    - {say: "his next one's the ninth of november twenty past three", ask_offer: "tuesday the ninth of november at three twenty", ask_missing.day: "tuesday the ninth", ask_missing.time: "three twenty", ask_missing.mode: "she'd be coming in", ask_missing.clinician: "dr okafor like you asked", check: "yes it is", check.again: "yes", accept: "there we are that's all booked for mrs marsh", read_back: "yes all booked"}
