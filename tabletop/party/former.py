"""The two roles that flags, routes and records knew by name before roles were data."""

# Each role, with the key under which a night's scene held its choice.
FORMER_ROLES = {"detective": "checked", "doctor": "shielded"}
