"""Prints the catalogue's template, a .pot file."""

import sys

from babel.messages.pofile import write_po

from tools.languages.catalogue import template

write_po(sys.stdout.buffer, template())
