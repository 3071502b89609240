#pragma once

struct table;

struct schedule {
    int id;
    int state;
    int attempts;
};
