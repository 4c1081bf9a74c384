"""The LLM client: a gateway with a rate limiter, API key pool, retries, budget and reply cache."""
