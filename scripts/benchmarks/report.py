"""Prints the benchmarks' tables, as Markdown."""


def table(title: str, header: list[str], rows: list[list[str]]) -> None:
    print(f"\n{title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |", flush=True)


def against(ratio: float, most: float) -> str:
    return f"{ratio:.2f}×" + ("" if ratio <= most else " **missed**")
