"""A Huddle season's odds, what each manager needs to qualify, and who has been lucky."""
