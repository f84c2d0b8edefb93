"""Writes every picture into assets/."""

from pathlib import Path

from tools.art.catalogue import pictures

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def main() -> None:
    files = pictures()
    for name, text in files.items():
        target = ASSETS / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(files)} pictures to {ASSETS}")


if __name__ == "__main__":
    main()
