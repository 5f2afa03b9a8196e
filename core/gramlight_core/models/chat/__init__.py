"""A language model behind the OpenAI-compatible chat API, as llama.cpp and others serve it."""
