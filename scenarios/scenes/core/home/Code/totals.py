"""Add up each region's sales."""
import csv
import sys


def totals(path):
    with open(path, newline="") as source:
        for row in csv.DictReader(source):
            region = row.pop("Region")
            yield region, sum(map(int, row.values()))


def main():
    for region, total in totals(sys.argv[1]):
        print(f"{region:10} {total:8}")


if __name__ == "__main__":
    main()
