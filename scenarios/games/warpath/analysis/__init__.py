"""Tactical questions about a table. Most are sampled, and give arrays over a grid."""
