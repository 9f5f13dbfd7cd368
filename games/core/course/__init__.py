"""The course: what each of its holes asks for, and how one is laid out."""
