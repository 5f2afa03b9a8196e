"""What the formats that are made of XML share."""
