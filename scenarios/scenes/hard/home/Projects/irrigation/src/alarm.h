#pragma once

struct table;

struct alarm {
    int id;
    int state;
    int attempts;
};
