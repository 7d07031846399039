- id: from-check-in-to-booking
  checkin:
    - feeling: ["About the same. No chest pain or anything like that."]
      worry: ["My knee is still very stiff on the stairs."]
      wants_seen: ["Yes please."]
  release: {earliest: 2027-03-15, latest: 2027-03-26}
  reception:
    - ["Reception, how can I help?", "I can do Wednesday the 17th at ten past nine.", "That's booked."]
