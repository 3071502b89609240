"""Summarise a week of station readings."""
import csv
from statistics import mean


def load(path):
    with open(path, newline="") as file:
        return [float(row["celsius"]) for row in csv.DictReader(file)]


def summary(readings):
    return {"low": min(readings), "high": max(readings), "mean": mean(readings)}


if __name__ == "__main__":
    print(summary(load("readings.csv")))
