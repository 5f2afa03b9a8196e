"""What the formats that hold rows and columns share."""
