package dev.foothill.examples.route;

/** Goods that one vehicle takes from one stop to another. */
public record Shipment(Stop pickup, Stop delivery) {}
