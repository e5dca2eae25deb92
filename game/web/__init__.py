"""What every page needs: forms, replies, errors, links back, and the markup of piles."""
