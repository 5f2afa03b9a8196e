"""Software strings: files that hold one language's texts under keys."""
