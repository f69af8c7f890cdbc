"""Tables: first the roads and the river, and then pieces in the room that they leave."""
