"""All that knows Redis: keys, scripts, subscriptions and the embedded server."""
