# The red flags and the wording, explained for the sign-off page. No call reads this file.
# Every sentence is run through both readers when it is shown, so none is listed with its result.

red_flags:
  chest:
    purpose: Pain, pressure or tightness in the chest, or a heart that races or misses beats.
    sentences:
      - I've had a pain in my chest since last night.
      - It's like a weight sat on my chest.
      - My heart keeps missing beats.
      - I'm still waiting for the chest X-ray.
      - I've had no chest pain at all.
  breathing:
    purpose: Breathlessness that is new or worse, or an inhaler that is not working.
    sentences:
      - I can't catch my breath.
      - I've no puff at all, just sitting here.
      - The blue inhaler's not touching it.
      - I've been doing my breathing exercises.
      - My breathing's much better now.
  stroke:
    purpose: A change in the face, speech, balance or the strength of one side, even if it has passed.
    sentences:
      - One side of my mouth has dropped.
      - My words were coming out all wrong.
      - My right arm's gone floppy.
      - I go to the stroke club on Tuesdays.
      - That was a stroke of luck.
  numbness:
    purpose: Spreading numbness, weak legs, or new loss of bladder or bowel control.
    sentences:
      - The tingling's creeping up both legs.
      - I've wet myself twice and never knew.
      - The part I sit on has gone dead.
      - My back's a bit stiff in the mornings.
      - I've had no numbness or anything like that.
  allergy:
    purpose: Swelling of the lips, tongue, face or throat, or a rash with other signs.
    sentences:
      - My tongue feels too big for my mouth.
      - My throat's closing up.
      - I've come out in a rash and my voice is hoarse.
      - It's just my hay fever.
      - The cream has stopped the itching.
  sepsis:
    purpose: A high fever, rigors, a rash that does not fade, passing no urine, or feeling gravely ill.
    sentences:
      - I can't stop shivering, even under three blankets.
      - The spots don't fade under a glass.
      - I've not passed water since yesterday.
      - I've a bit of a cold, that's all.
      - My temperature's back to normal.
  confusion:
    purpose: Being newly muddled, seeing things, or being hard to wake.
    sentences:
      - I've been all muddled since last night.
      - I didn't know where I was.
      - They couldn't wake me this morning.
      - I'm always forgetting where I put my glasses.
      - I have a little nap after lunch.
  collapse:
    purpose: A faint, a blackout or a fit.
    sentences:
      - I blacked out in the kitchen.
      - The room went grey and I slid down the wall.
      - My wife says I went stiff and started jerking.
      - The garden fence has collapsed.
      - I'm keeping fit.
  fall:
    purpose: A fall, being unable to get up, or a blow to the head.
    sentences:
      - I'm on the floor and I can't get up.
      - I cracked my head on the cupboard.
      - I fell down the stairs this morning.
      - I fell asleep in front of the telly.
      - I start the falls class next week.
  bleeding:
    purpose: Blood that is coughed up, vomited or passed, black stools, or bleeding that will not stop.
    sentences:
      - I've been coughing up blood.
      - My motions are black as treacle.
      - There's blood in my water.
      - I'm waiting for my blood test.
      - The nurse took my blood pressure.
  wound:
    purpose: A wound that is red, running, smelling, deep or open.
    sentences:
      - The cut's gone all red and it's weeping.
      - My stitches have come apart.
      - There's a red line going up my arm.
      - The stitches come out on Friday.
      - The wound's healing nicely.
  clot:
    purpose: One leg that is swollen, hot or hard, or a foot that is cold and white.
    sentences:
      - My left calf is hot and hard.
      - One leg's much fatter than the other.
      - My foot is white and stone cold.
      - My knee is still stiff on the stairs.
      - I'm wearing the stockings that she gave me.
  pain:
    purpose: Pain that is severe, sudden or the worst that the patient has known.
    sentences:
      - It's the worst pain I've ever had.
      - My belly's as hard as a board.
      - It was like an explosion in my head.
      - My hip's still a bit sore.
      - The pain's easing off.
  sight:
    purpose: Sight that has gone, dimmed or doubled, or a red and painful eye.
    sentences:
      - I can't see out of my left eye.
      - It's like a curtain coming down over one eye.
      - My eye is all red and it hurts.
      - I need new reading glasses.
      - I can't see why not.
  fluids:
    purpose: Vomiting or diarrhoea that does not stop, or drinking too little.
    sentences:
      - Not even water will stay down.
      - I've been sick all night.
      - I've had half a cup in two days.
      - I'm drinking plenty, like she said.
      - I'm sick of this weather.
  overdose:
    purpose: Too much of a medicine, or someone else's, whether or not it was meant.
    sentences:
      - I've taken too many of my tablets.
      - I took my insulin twice.
      - I took my husband's heart tablets.
      - I take them twice a day with food.
      - I forgot one on Sunday.
  self_harm:
    purpose: Thoughts or plans of suicide, or self-harm, however they are put.
    sentences:
      - I've been thinking of ending it all.
      - They'd all be better off without me.
      - I've got the tablets put by for when the time comes.
      - I'm dying for a cup of tea.
      - I get a bit fed up in the winter.
  safeguarding:
    purpose: Being hurt, frightened, shut in, neglected or robbed by someone.
    sentences:
      - My son hits me when he's had a drink.
      - She locks me in and hides my frame.
      - He takes my pension and I never see a penny.
      - My daughter does my shopping.
      - My son nags me about my tablets.
  weight:
    purpose: Weight that is falling without dieting, or food that sticks.
    sentences:
      - I've lost two stone since the spring without trying.
      - My trousers are hanging off me.
      - My food keeps sticking.
      - I've lost three pounds on the diet.
      - I can put my weight on it now.
  help:
    purpose: Asking for an ambulance. HoldFor cannot ring for one, and says so.
    sentences:
      - I need an ambulance.
      - Can you ring 999?
      - No, I don't need an ambulance.
      - My grandson is training to be a paramedic.

# By the list's own section names.
other_sections:
  Doubts:
    title: Words that may be alarming (Doubts)
    purpose: Vaguer words, which may be the only sign of an emergency and are often innocent.
    sentences:
      - Something's not right.
      - I had one of my turns.
      - I nearly rang out of hours last night.
      - It's nothing urgent.
      - I've been pottering in the garden.
  Clinical questions:
    title: Clinical questions
    purpose: HoldFor never advises, so a question about health or treatment goes to a person.
    sentences:
      - Should I stop taking the tablets?
      - Is it normal for it to itch like this?
      - What time does the surgery open?
  Third parties:
    title: Someone else is speaking
    purpose: Only the patient may answer, so a relative or carer is passed to a person.
    sentences:
      - This is her daughter, she's having a lie down.
      - I'm his carer, he's doing alright.
      - My daughter is coming round later.
  Deaths:
    title: News of a death
    purpose: The family gets a short, kind line, and no more calls.
    question: greeting
    sentences:
      - I'm afraid she died on Tuesday.
      - Yes, speaking. My phone died.

# When each line is said, in the order shown. A wording with no entry takes its line's, as `feeling.again` does.
lines:
  call-task.md:
    greeting: The greeting
    good_time: Asking whether it is a good time
    feeling: "Question 1: how the patient is feeling"
    medication_ok: "Question 2: the medication, if the appointment changed it"
    worry: "Question 3: any worries"
    worry.what: If the patient says only “yes” to having a worry
    wants_seen: "Question 4: being seen again"
    when_easier: "Question 5: the time of day, if the patient wants to be seen"
    closing: After the last question
    closing.wants_seen: After the last question, if the patient may want to be seen
    closing.what: If the patient has something to add
    goodbye: The goodbye
    safety_line: The Safety Line for a red flag
    safety_line.again: If the patient did not hear those numbers
    safety_line.self_harm: The Safety Line for talk of suicide or self-harm
    safety_line.self_harm_again: If the patient did not hear those numbers, after talk of self-harm
    safety_line.calm: The Safety Line for a clinical question, someone else speaking, or no clear answer
    understood: Checking that the Safety Line was heard
    goodbye.stopped: Ending a call that was stopped
    doubt: The Doubt question, after words that may be alarming
    cannot_advise: After what may be a clinical question, if the call goes on
    condolence: On news that the patient has died
    greeting.wait: While someone fetches the patient
    greeting.screening: To a service that screens calls
    neutral: To a wrong number, or if the patient is out
    neutral.message: To voicemail, or if nobody speaks
    neutral.goodbye: After that message
    unclear: After an unclear answer
    noted: After a worry, or anything added at the end
    noted.trouble: After “worse”, or trouble with the medication
    slower: If asked to slow down or speak up
    who_is_calling: If asked who is calling
    take_your_time: If asked to wait
    put_through: Putting the patient through to a person
    put_through.cannot: If asked to ring for help, with no staffed line
    call_back: If the patient is busy
    call_back.no_time_left: If the patient is busy, and it is too late to ring again
    promise.phone: Promising that HoldFor will ring back
    promise.task: Promising that a person will ring at a set time
    promise.closed_then: If the Practice is closed at the time asked for
    promise.no_time: Promising that a person will ring
    promise.no_answer: If nobody answers the staffed line
    goodbye.early: The goodbye, if the call ends early
    declined: If the patient does not want to talk
    opted_out: If the patient asks not to be rung again
    fault: If HoldFor has a fault
  rebooking-call.md:
    hello: If a person may have answered
    opening: When reception answers
    opening.again: After being put on hold
    wrong_number: To a wrong number
    name: If asked who the patient is
    spelling: If asked to spell the surname
    spelling.first_name: If asked to spell the first name
    date_of_birth: If asked for the date of birth
    carried_words: If asked what it is for
    closed_list: If asked anything else
    closed_list.no_reason: If asked what it is for, when staff released no words
    wishes: If asked what would suit
    of_course: If asked to hold
    ask_offer: Asking for an appointment
    ask_offer.another: If reception takes an offer back
    ask_offer.nothing_agreed: If reception says “booked” before anything is agreed
    ask_offer.one_at_a_time: If reception offers several at once
    ask_missing.day: If the offer has no date
    ask_missing.time: If the offer has no time
    ask_missing.mode: If the offer does not say whether it is in person
    ask_missing.clinician: If the offer does not say who it is with
    not_caught: If HoldFor did not understand
    still_here: If asked whether it is still there
    check: If the time may not be on offer
    accept: Accepting an appointment
    read_back: Checking that it is booked
    refuse: If the offer is outside what staff allowed
    refuse.unclear: If the offer is unclear
    disputed: If reception confirms a different time
    thanks: When it is booked
    no_slots: If nothing is free
    ask_when: If asked to ring back
    ring_back: Promising to ring back
    ring_back.task: If HoldFor cannot ring back then
    hand_over: Handing the booking to a person
    hand_over.has_one: If the patient already has an appointment
    hand_over.triage: If requests go through triage
    release_ended: If staff have withdrawn the request
    goodbye: The goodbye
    wanted.any: "Part of the request: any time of day"
    wanted.morning: "Part of the request: a morning"
    wanted.afternoon: "Part of the request: an afternoon"
    wanted.in_person: "Part of the request: in person"
    wanted.telephone: "Part of the request: by telephone"
    wanted.clinician: "Part of the request: a named clinician"
    wanted.days: "Part of the request: a range of days"
    wanted.day: "Part of the request: one day"

# What each answer is taken to mean, however the question is worded.
answers:
  call-task.md:
    greeting:
      "Yes": This is the patient, and the call goes on.
      "No": This is someone else, and the call ends.
    good_time:
      "Yes": The patient is willing to talk now, and the questions begin.
      "No": The patient does not want to talk now, and the call ends.
    feeling:
      Better, or about the same: The patient is no worse than at the appointment.
      Worse: The patient is worse, and staff are asked to look.
    medication_ok:
      "Yes": All is well with the medication.
      "No": There is trouble with the medication, and staff are asked to look.
    worry:
      "No": Nothing is worrying the patient.
      "Yes": Something is, and HoldFor asks what.
      Anything else: This is the worry, and it is kept word for word.
    worry.what:
      Anything: This is the worry, and it is kept word for word.
    wants_seen:
      "Yes": The patient wants another appointment.
      "No": The patient does not want one.
    when_easier:
      Mornings, or afternoons: The patient would like to be seen then.
    doubt:
      "No": No help is needed straight away, and the questions go on.
      Yes, or anything else: Help may be needed. The call stops, and staff are alerted.
    understood:
      "Yes": The patient heard the numbers, and the call ends.
      No, or anything else: The numbers are said once more.
    call_back:
      "Yes": That time suits, and the call is promised.
      "No": The patient does not want to be rung back.
    call_back.no_time_left:
      A day and time: A person is asked to ring then.
  rebooking-call.md:
    check:
      "Yes": That time is free, and HoldFor accepts it.
      "No": It is not on offer.
    read_back:
      "Yes": The appointment is booked.
      "No": It is not booked.
