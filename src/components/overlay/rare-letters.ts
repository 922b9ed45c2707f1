/** What the overlay's own English does without: accented letters, and some signs. The typeface has them in a second file. */
export const RARE_LETTERS = /["#$&'()*+/;<=>@[\\\]^_`{}~¡¿À-ÖØ-öø-ț×…’–]/;
