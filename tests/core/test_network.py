from golfcards.core.network import ONE, Layer

LAYER = Layer([[ONE, -2 * ONE, 0], [-ONE // 2, ONE, -32768], [0, ONE // 4, -ONE]])


def test_a_layer_gives_what_plain_arithmetic_does():
    sums = LAYER.weigh_numbers([3, -1])
    assert LAYER.outputs(sums) == [3.5, -6.75, 15]
    assert LAYER.rectified(sums) == (3.5 * ONE, 0, 15 * ONE)


def test_inputs_may_be_weighed_in_any_form_and_in_parts():
    whole = LAYER.outputs(LAYER.weigh_numbers([2, 1]))
    assert LAYER.outputs(LAYER.weigh_units([2 * ONE, ONE])) == whole
    assert LAYER.outputs(LAYER.weigh_ones([0, 0]) + LAYER.weigh_numbers([1], start=1)) == whole
