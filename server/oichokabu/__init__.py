"""Oicho-Kabu online. The public Python surface is `oichokabu.bot`; the rest is internal."""
