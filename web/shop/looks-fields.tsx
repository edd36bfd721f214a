import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { readOptions, writeOptions, type Looks } from '../../shared/shop/looks.ts';
import type { Form } from '../lib/use-form.ts';
import { PHOTO_TYPES, reasonFor, uploadPhoto } from '../lib/photos.ts';
import { Button } from '../ui/button.tsx';
import { TextArea, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';

type Values = Record<keyof Looks, string>;

export function looksValues({ brand, category, barcode, image_url, product_title, options }: Looks): Values {
  return {
    brand: brand ?? '',
    category: category ?? '',
    barcode: barcode ?? '',
    image_url: image_url ?? '',
    product_title: product_title ?? '',
    options: writeOptions(options),
  };
}

export const readLooks = ({ options }: Values): Pick<Looks, 'options'> => ({ options: readOptions(options) });

export function LooksFields({ field }: Pick<Form<Values>, 'field'>): ReactNode {
  const picture = field('image_url');
  const upload = useMutation({
    mutationFn: (file: File) => uploadPhoto(file),
    onSuccess: ({ url }) => picture.onChange(url),
  });
  const [product, options] = [field('product_title'), field('options')];
  const showFaults = (fold: HTMLDetailsElement | null): void => {
    if (fold && (product.error ?? options.error)) fold.open = true;
  };
  return (
    <>
      <div className="field-pair">
        <TextField label="Brand" {...field('brand')} />
        <TextField label="Category" {...field('category')} />
        <TextField label="Barcode" hint="EAN, UPC or ISBN" inputMode="numeric" {...field('barcode')} />
      </div>
      {picture.value.startsWith('/api/photos/') ? (
        <div className="row">
          <img className="item-picture" src={picture.value} alt="What buyers will see" />
          <Button variant="quiet" onClick={() => picture.onChange('')}>
            Remove the picture
          </Button>
        </div>
      ) : (
        <TextField label="Picture’s address" hint="It starts with https://" inputMode="url" {...picture} />
      )}
      <label className="stack tight small">
        {upload.isPending ? 'Uploading…' : 'Or upload a photo'}
        <input
          type="file"
          accept={PHOTO_TYPES}
          onChange={({ target }) => {
            if (target.files?.[0]) upload.mutate(target.files[0]);
            target.value = '';
          }}
        />
      </label>
      {upload.error && <Notice tone="bad">The photo was not added. {reasonFor(upload.error)}</Notice>}
      <details className="fold" ref={showFaults}>
        <summary>
          {product.value
            ? `One of the choices of ${product.value}`
            : 'Is it one of several sizes or colours?'}
        </summary>
        <TextField
          label="Product"
          hint="Your items with this name here are shown as one, with choices"
          {...product}
        />
        <TextArea label="Options" hint="One on each line, such as Size: M" {...options} />
      </details>
    </>
  );
}
