"""Read the book as an editor would: stop it for what is wrong, and remark on the rest."""
