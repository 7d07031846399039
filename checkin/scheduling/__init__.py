"""Who is rung and when: Due Days, gates and Refusals."""
