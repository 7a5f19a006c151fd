"""A campaign as it is stored, cached, journalled and exported."""
