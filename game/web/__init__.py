"""What every page needs: forms, replies, errors, links back and rendering."""
