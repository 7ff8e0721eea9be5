"""The Tree's part of the compiler: its rules, economy and playtests, with their commands and pages."""
